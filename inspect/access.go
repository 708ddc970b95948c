package inspect

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// admit refuses other machines, names that someone else's DNS may point here, and other sites' pages.
func (in *Inspector) admit(r *http.Request) error {
	host := hostOf(r.Host)
	if !isLoopback(host) && !slices.ContainsFunc(in.hosts, func(allowed string) bool { return strings.EqualFold(allowed, host) }) {
		return fmt.Errorf("the inspector does not answer to the name %q: use localhost, or add the name to its hosts", host)
	}
	if peer, err := netip.ParseAddrPort(r.RemoteAddr); err == nil && len(in.hosts) == 0 && !peer.Addr().IsLoopback() {
		return errors.New("the inspector answers only this machine until it is given hosts")
	}
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	foreign := origin != "" && !strings.EqualFold(origin, "http://"+r.Host) && !strings.EqualFold(origin, "https://"+r.Host)
	// A link from elsewhere may open the page itself, which holds no data.
	isPage := r.Method == http.MethodGet && !r.URL.Query().Has("get")
	if foreign || !isPage && (site == "cross-site" || site == "same-site") {
		return errors.New("the inspector answers only its own page")
	}
	return nil
}

func hostOf(authority string) string { return (&url.URL{Host: authority}).Hostname() }

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback() || strings.EqualFold(host, "localhost")
}
