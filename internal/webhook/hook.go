// Package webhook posts the league's news to a chat's incoming webhook.
//
// The address is a secret. Network errors quote it, so their text is never passed on.
package webhook

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// timeout covers the whole of one post.
const timeout = 10 * time.Second

// Hook is a chat's address.
type Hook struct {
	address *url.URL
	form    Form
	client  *http.Client
}

// New checks an address. If form is empty, the address's host chooses it. The errors have no
// subject, so that the caller can put the setting's name first.
func New(address string, form Form) (*Hook, error) {
	address = strings.TrimSpace(address)
	parsed, err := url.Parse(address)
	switch {
	case strings.ContainsFunc(address, unicode.IsSpace):
		return nil, errors.New("is no URL: it holds a space")
	case !regexp.MustCompile(`(?i)^https?://`).MatchString(address):
		return nil, errors.New("is no URL: it must begin with https:// or http://")
	case err != nil:
		return nil, errors.New("is no URL: its host, its port or a % in it is malformed")
	case parsed.Hostname() == "":
		return nil, errors.New("is no URL: it names no host")
	}
	if port, _ := strconv.Atoi(parsed.Port()); parsed.Port() != "" && (port < 1 || port > 65535) {
		return nil, errors.New("is no URL: its port must be from 1 to 65535")
	}
	return &Hook{parsed, cmp.Or(form, formAt(parsed)), &http.Client{
		Timeout:       timeout,
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// Post sends a message, and returns the status of the answer. Its error is an *Error.
func (h *Hook) Post(ctx context.Context, m Message) (Status, error) {
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(h.form.body(m)) // it holds only what JSON has
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, h.form.endpoint(*h.address), &body)
	if err != nil {
		return 0, &Error{Cause: "the address is no URL", Final: true}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "roshambo")
	response, err := h.client.Do(request)
	if err != nil {
		return 0, &Error{Cause: describe(err)}
	}
	defer func() { _ = response.Body.Close() }()
	return Status(response.StatusCode), judge(response, h.address)
}
