package webhook

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"roshambo/internal/arcade/arcadetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const secretPath = "/hooks/sesame"

// mock returns a hook to a chat on loopback, which no proxy variable applies to.
func mock(t *testing.T, handler http.HandlerFunc) (*Hook, *httptest.Server) {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return hookTo(t, server.URL), server
}

func hookTo(t *testing.T, base string) *Hook {
	t.Helper()
	hook, err := New(base+secretPath, "")
	arcadetest.Must(t, err)
	return hook
}

func failureOf(t *testing.T, hook *Hook) Error {
	t.Helper()
	_, err := hook.Post(t.Context(), Message{Text: "hello"})
	failure, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	return *failure
}

var badAddresses = map[string]string{
	"sesame":                        "it must begin with https:// or http://",
	"127.0.0.1/sesame":              "it must begin with https:// or http://",
	"ftp://127.0.0.1/sesame":        "it must begin with https:// or http://",
	`"http://127.0.0.1/sesame"`:     "it must begin with https:// or http://",
	"http://127.0.0.1/open sesame":  "it holds a space",
	"https:///sesame":               "it names no host",
	"http://127.0.0.1:sesame":       "its host, its port or a % in it is malformed",
	"http://127.0.0.1/%sesame":      "its host, its port or a % in it is malformed",
	"http://127.0.0.1:99999/sesame": "its port must be from 1 to 65535",
}

func TestAnAddressThatIsNoURLIsRefusedWithoutBeingQuoted(t *testing.T) {
	for address, cause := range badAddresses {
		_, err := New(address, "")
		arcadetest.Equal(t, address, fmt.Sprint(err), "is no URL: "+cause)
	}
}

func FuzzAddress(f *testing.F) {
	for address := range badAddresses {
		f.Add(address)
	}
	f.Fuzz(func(t *testing.T, address string) {
		if hook, err := New(address+"sesame", ""); err != nil && strings.Contains(err.Error(), "sesame") || err == nil && hook.address.Host == "" {
			t.Errorf("%q: got %v", address, err)
		}
	})
}

func TestAnswers(t *testing.T) {
	const page = " with a web page, so check the address, and that it needs no sign-in"
	for _, test := range []struct {
		status           int
		body, retryAfter string
		want             Error
	}{
		{400, "invalid_payload", "", Error{"400 Bad Request (invalid_payload)", true, 0}},
		{410, "channel_is_archived", "", Error{"410 Gone (channel_is_archived)", true, 0}},
		{403, "no_active_hooks", "", Error{"403 Forbidden (no_active_hooks)", true, 0}},
		{400, `{"id":"web.incoming_webhook.general.app_error","message":"No webhook Sesame."}`, "", Error{"400 Bad Request (No webhook ….)", true, 0}},
		{404, `{"message": "Unknown Webhook", "code": 10015}`, "", Error{"404 Not Found (Unknown Webhook)", true, 0}},
		{400, `{"error":{"code":400,"message":"Message cannot\nbe empty.","status":"INVALID_ARGUMENT"}}`, "", Error{"400 Bad Request (Message cannot be empty.)", true, 0}},
		{404, "Cannot POST 127.0.0.1" + secretPath, "", Error{"404 Not Found (Cannot POST …/hooks/…)", true, 0}},
		{404, "no_sesame", "", Error{"404 Not Found (no_…)", true, 0}},
		{403, "\x1b[2J", "", Error{`403 Forbidden (\x1b[2J)`, true, 0}},
		{200, "\n<!DOCTYPE html><title>Sign in</title>", "", Error{"200 OK" + page, true, 0}},
		{502, "<html>sesame</html>", "", Error{"502 Bad Gateway" + page, false, 0}},
		{429, "rate_limited", "30", Error{"429 Too Many Requests (rate_limited)", false, 30 * time.Second}},
		{429, "", "-1", Error{"429 Too Many Requests", false, 0}},
		{503, "", "99999999999999999999", Error{"503 Service Unavailable", false, maxRetryAfter}},
		{500, strings.Repeat("a", 1<<16), "", Error{"500 Internal Server Error (" + strings.Repeat("a", maxReason-1) + "…)", false, 0}},
	} {
		hook, _ := mock(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", test.retryAfter)
			w.WriteHeader(test.status)
			fmt.Fprint(w, test.body)
		})
		test.want.Cause = "the chat answered " + test.want.Cause
		arcadetest.Equal(t, "the failure", failureOf(t, hook), test.want)
	}
}

func TestAnOKThatIsLabelledHTMLIsNoPage(t *testing.T) {
	for body, posted := range map[string]bool{"ok": true, "": true, "\ufeff<form>Sign in</form>": false} {
		hook, _ := mock(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/html")
			fmt.Fprint(w, body)
		})
		if _, err := hook.Post(t.Context(), Message{Text: "hello"}); (err == nil) != posted {
			t.Errorf("%q: got %v", body, err)
		}
	}
}

func TestNoPartOfTheSecretIsShown(t *testing.T) {
	address, err := url.Parse("https://bob:hunter2@chat.example/v1/spaces/AAQAroom/messages?key=AIzaSyabcdefgh&token=first%2Bsecond%3D&barekey")
	arcadetest.Must(t, err)
	got := withoutSecret("Invalid token first%2Bsecond%3D or first+second=, key AIzaSyab..., barekey, hunter2 in spaces/AAQAroom/messages", address)
	arcadetest.Equal(t, "the reason", got, "Invalid token …%…%3D or …+…=, key …..., …, … in spaces/…/messages")
}

func TestRetryAfterMayBeADate(t *testing.T) {
	now := time.Date(2027, 1, 8, 12, 0, 0, 0, time.UTC)
	for wait, want := range map[time.Duration]time.Duration{time.Minute: time.Minute, -time.Minute: 0, 1000 * time.Hour: maxRetryAfter} {
		arcadetest.Equal(t, "the pause", retryAfter(http.Header{"Retry-After": {now.Add(wait).Format(http.TimeFormat)}}, now), want)
	}
}

func TestNoRedirectIsFollowed(t *testing.T) {
	for _, status := range []int{301, 302, 303, 307, 308} {
		hook, _ := mock(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != secretPath {
				t.Error("a redirect was followed")
			}
			http.Redirect(w, r, secretPath+"/moved", status)
		})
		cause := fmt.Sprintf("the chat answered %d %s, and no redirect is followed", status, http.StatusText(status))
		arcadetest.Equal(t, "the failure", failureOf(t, hook), Error{Cause: cause, Final: true})
	}
}

func TestAFailureOfTheNetworkNamesNoAddress(t *testing.T) {
	hangs, server := mock(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	hangs.client.Timeout = 50 * time.Millisecond
	arcadetest.Equal(t, "a hang", failureOf(t, hangs), Error{Cause: "the chat did not answer in time"})
	arcadetest.Equal(t, "no TLS", failureOf(t, hookTo(t, strings.Replace(server.URL, "http", "https", 1))), Error{Cause: "the chat does not speak HTTPS"})

	babbles, server := mock(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
			fmt.Fprint(conn, secretPath+"\r\n\r\n")
			_ = conn.Close()
		}
	})
	arcadetest.Equal(t, "nonsense", failureOf(t, babbles), Error{Cause: "the chat gave no proper answer"})

	secure := httptest.NewUnstartedServer(nil)
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	defer secure.Close()
	arcadetest.Equal(t, "its own certificate", failureOf(t, hookTo(t, secure.URL)), Error{Cause: "the chat's certificate is not trusted"})

	server.Close()
	if got := failureOf(t, babbles); !strings.HasPrefix(got.Cause, "the chat cannot be reached: ") || strings.Contains(got.Cause, "127.0.0.1") || got.Final {
		t.Errorf("a closed port: got %+v", got)
	}

	lookUp := &url.Error{URL: secretPath, Err: &net.OpError{Err: &net.DNSError{Name: "sesame"}}}
	arcadetest.Equal(t, "a failed look-up", describe(lookUp), "the chat's host name cannot be looked up")
}
