package cli

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strconv"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/qrcode"
	"roshambo/internal/web"
)

// webOptions are the flags of serve that open its door for browsers.
type webOptions struct {
	listen, url, certFile, keyFile string
	proxies                        []string
}

func (o *webOptions) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&o.listen, "http", "", "serve browsers at this `address`, such as :8080")
	flags.StringVar(&o.url, "url", "", "the `URL` at which browsers reach the league, if it has a name or a proxy")
	flags.StringVar(&o.certFile, "tls-cert", "", "serve HTTPS with the certificate in this `file`")
	flags.StringVar(&o.keyFile, "tls-key", "", "the `file` with that certificate's key")
	flags.StringArrayVar(&o.proxies, "proxy", nil, "believe the X-Forwarded-For of a proxy at this `address` or network")
}

// config checks the flags. It opens no file.
func (o *webOptions) config() (config web.Config, err error) {
	if o.listen == "" {
		if o.url+o.certFile+o.keyFile != "" || len(o.proxies) > 0 {
			err = errors.New("--url, --tls-cert, --tls-key and --proxy need --http")
		}
		return config, err
	}
	if _, _, err := net.SplitHostPort(o.listen); err != nil {
		return config, fmt.Errorf("--http takes HOST:PORT, as in :8080 or 127.0.0.1:8080, not %s", printable.Quote(o.listen))
	}
	if (o.certFile == "") != (o.keyFile == "") {
		return config, errors.New("--tls-cert and --tls-key go together")
	}
	if o.url != "" {
		if config.URL, err = web.ParseURL(o.url); err != nil {
			return config, fmt.Errorf("--url cannot be %s: %w", printable.Quote(o.url), err)
		}
		if o.certFile != "" && config.URL.Scheme != "https" {
			return config, errors.New("with --tls-cert, --url must start with https://")
		}
	}
	for _, text := range o.proxies {
		network, err := netip.ParsePrefix(text)
		if ip, notOne := netip.ParseAddr(text); notOne == nil {
			network, err = ip.Unmap().Prefix(ip.Unmap().BitLen())
		}
		if err != nil {
			return config, fmt.Errorf("--proxy takes an IP address or a network, as in 10.0.0.5 or 10.0.0.0/24, not %s", printable.Quote(text))
		}
		config.Proxies = append(config.Proxies, network)
	}
	return config, nil
}

// open loads the certificate and takes the port. Without --http the config has no listener.
func (o *webOptions) open() (config web.Config, err error) {
	config, err = o.config()
	if err != nil || o.listen == "" {
		return config, err
	}
	if o.certFile != "" {
		certificate, err := tls.LoadX509KeyPair(o.certFile, o.keyFile)
		if err != nil {
			return config, fmt.Errorf("cannot use the certificate %s with the key %s: %w", o.certFile, o.keyFile, err)
		}
		config.TLS = &certificate
	}
	config.Listener, err = listen("--http", o.listen)
	return config, err
}

// webAddress returns where browsers reach the league, or "" if they cannot.
func webAddress(config web.Config) string {
	switch {
	case config.Listener == nil:
		return ""
	case config.URL != nil:
		return config.URL.String()
	}
	bound := config.Listener.Addr().(*net.TCPAddr)
	scheme, host := "https", hostName(bound)
	if config.TLS == nil {
		scheme = "http"
		if ip, has := privateIP(); has && bound.IP.IsUnspecified() { // a phone seldom knows a machine by its name
			host = ip.String()
		}
	}
	return (&url.URL{Scheme: scheme, Host: net.JoinHostPort(host, strconv.Itoa(bound.Port)), Path: "/"}).String()
}

// privateIP returns this machine's first IPv4 address on a private network that is up.
func privateIP() (_ net.IP, has bool) {
	interfaces, _ := net.Interfaces() // without them the machine's name serves
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && i.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsPrivate() {
				return network.IP, true
			}
		}
	}
	return nil, false
}

// printQR prints a link's QR code, on a terminal only. It is black on white whatever the terminal's colours.
func printQR(file *os.File, link string) {
	if !term.IsTerminal(file.Fd()) || os.Getenv("TERM") == "dumb" {
		return
	}
	colours := map[bool]string{false: "38;5;16;48;5;231", true: "38;5;231;48;5;16"}
	paint := func(run string, dark bool) string { return "\x1b[" + colours[dark] + "m" + run + "\x1b[0m" }
	for _, line := range qrcode.Lines(link, paint) {
		fmt.Fprintln(file, line)
	}
}
