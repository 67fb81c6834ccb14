//go:build system

package main

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// reporter keeps telling the server what the page has saved.
const reporter = `<script>setInterval(() => fetch("/saves", {method: "POST", body: ` + saves + `}), 200)</script>`

// firefoxSettings send all that is not for the test's own server to a proxy, whose port is left open here.
const firefoxSettings = `
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]s);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("app.update.auto", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.usage.uploadEnabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("termsofuse.bypassNotification", true);
`

// openFirefox shows a page on the test's screen; with no screen, Firefox has no WebGL.
func openFirefox(t *testing.T, address string) {
	deadEnd, err := url.Parse(serve(t, http.NotFoundHandler()))
	if err != nil {
		t.Fatal(err)
	}
	profile := t.TempDir()
	writeFile(t, filepath.Join(profile, "user.js"), fmt.Sprintf(firefoxSettings, deadEnd.Port()))
	t.Setenv("MOZ_CRASHREPORTER_DISABLE", "1")
	launch(t, exec.Command("firefox-esr", "--no-remote", "--profile", profile, "--width", "700", "--height", "560", address))
}

func TestTheConsoleRunsInFirefox(t *testing.T) {
	site := t.TempDir()
	runIn(t, site, vconsoleBinary(t), "web", "-o", ".")
	writeFile(t, filepath.Join(site, "index.html"), string(contentsOf(t, site, "index.html"))+reporter)
	var started atomic.Bool
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(site)))
	routes.HandleFunc("POST /saves", func(_ http.ResponseWriter, r *http.Request) {
		if saved, _ := io.ReadAll(r.Body); strings.Contains(string(saved), "selected ") {
			started.Store(true)
		}
	})

	home, heard := startDesk(t)
	openFirefox(t, serve(t, routes))
	const title = "vconsole.*Firefox$"
	await(t, "the page", func() bool { return showing(title) })
	await(t, "the menu to start a cartridge", func() bool {
		if showing(title) {
			runIn(t, home, "xdotool", "key", "--delay", "300", "Return")
		}
		return started.Load()
	})
	await(t, "sound", func() bool { return peakOf(contentsOf(t, heard)) > audible })
}
