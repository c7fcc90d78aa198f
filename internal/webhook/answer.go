package webhook

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/tidwall/gjson"

	"roshambo/internal/text/pattern"
	"roshambo/internal/text/printable"
)

const (
	maxAnswer     = 4096 // bytes that are read
	maxReason     = 200  // columns that are shown
	maxRetryAfter = 24 * time.Hour
)

// Status is the HTTP status of a chat's answer.
type Status int

func (s Status) String() string {
	return strings.TrimSpace(fmt.Sprint(int(s), " ", http.StatusText(int(s))))
}

// Error is why a post failed.
type Error struct {
	Cause      string
	Final      bool          // the same post would fail again
	RetryAfter time.Duration // if the chat asked for a pause
}

func (e *Error) Error() string { return e.Cause }

// judge returns nil if the answer to a post at an address is a success, and otherwise an *Error.
func judge(response *http.Response, address *url.URL) error {
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswer)) // the status will do if this fails
	// The header alone does not do: some servers call a bare "ok" HTML.
	isPage := strings.Contains(http.DetectContentType(body), "html") ||
		strings.Contains(response.Header.Get("Content-Type"), "html") && slices.Contains(body, '<')
	status := response.StatusCode
	cause := "the chat answered " + Status(status).String()
	switch {
	case status/100 == 2 && !isPage:
		return nil
	case status/100 == 3:
		return &Error{Cause: cause + ", and no redirect is followed", Final: true}
	case isPage:
		cause += " with a web page, so check the address, and that it needs no sign-in"
	default:
		if text := withoutSecret(reason(body), address); text != "" {
			cause += " (" + ansi.Truncate(printable.String(text), maxReason, "…") + ")"
		}
	}
	if status >= 500 || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout {
		return &Error{Cause: cause, RetryAfter: retryAfter(response.Header, time.Now())}
	}
	return &Error{Cause: cause, Final: true}
}

// reason returns a refusal's own words. Slack's are the whole body. Google Chat and Teams have them
// under error.message, and Discord and Mattermost under message.
func reason(body []byte) string {
	fields := gjson.GetManyBytes(body, "error.message", "message")
	return strings.Join(strings.Fields(cmp.Or(fields[0].Str, fields[1].Str, string(body))), " ")
}

var (
	word = pattern.Lazy(`[\pL\d]{4,}`)
	// commonWords are in every address of some service, and so are no secret.
	commonWords = []string{"hooks", "services", "webhook", "webhooks", "slack", "spaces", "messages", "workflows", "triggers", "manual", "paths", "invoke"}
)

// withoutSecret hides the address's host, and each word that holds a word of the rest of it, or is a long part of one.
func withoutSecret(text string, address *url.URL) string {
	password, _ := address.User.Password()
	parts := []string{address.User.Username(), password, address.Path}
	for name, values := range address.Query() {
		parts = append(parts, cmp.Or(strings.Join(values, " "), name))
	}
	secrets := slices.DeleteFunc(word().FindAllString(strings.ToLower(strings.Join(parts, " ")), -1), func(w string) bool { return slices.Contains(commonWords, w) })
	return word().ReplaceAllStringFunc(strings.ReplaceAll(text, address.Hostname(), "…"), func(w string) string {
		lower := strings.ToLower(w)
		if slices.ContainsFunc(secrets, func(s string) bool { return strings.Contains(lower, s) || len(w) >= 8 && strings.Contains(s, lower) }) {
			return "…"
		}
		return w
	})
}

// retryAfter parses the Retry-After header, which holds seconds or a date.
func retryAfter(header http.Header, now time.Time) time.Duration {
	text := header.Get("Retry-After")
	if at, err := http.ParseTime(text); err == nil {
		return min(max(at.Sub(now), 0), maxRetryAfter)
	}
	seconds, _ := strconv.ParseUint(text, 10, 32) // 0 if malformed, and the maximum if too large
	return min(time.Duration(seconds)*time.Second, maxRetryAfter)
}

// describe explains a network error without quoting it.
func describe(err error) string {
	_, noName := errors.AsType[*net.DNSError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch failure, _ := errors.AsType[net.Error](err); {
	case errors.Is(err, context.Canceled):
		return "the post was interrupted"
	case noName:
		return "the chat's host name cannot be looked up"
	case untrusted:
		return "the chat's certificate is not trusted"
	case errors.Is(err, http.ErrSchemeMismatch):
		return "the chat does not speak HTTPS"
	case failure != nil && failure.Timeout():
		return "the chat did not answer in time"
	}
	if number, ok := errors.AsType[syscall.Errno](err); ok {
		return "the chat cannot be reached: " + number.Error()
	}
	return "the chat gave no proper answer"
}
