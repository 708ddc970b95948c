package main

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"github.com/throng/throng/cmd/internal/console"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func call(t *testing.T, args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = console.Run(t.Context(), zoneCommand(), args, &out, &errs)
	return status, out.String(), errs.String()
}

func callJSON(t *testing.T, args ...string) (r report) {
	status, stdout, stderr := call(t, append([]string{"--zones", "2x1", "--agents", "400", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &r); status != 0 || err != nil {
		t.Errorf("%v: status %d, %v\n%s", args, status, err, stderr)
	}
	return r
}

func serve(t *testing.T, options *natsserver.Options) string {
	options.Host, options.Port, options.JetStream, options.StoreDir, options.NoSigs = "127.0.0.1", natsserver.RANDOM_PORT, true, t.TempDir(), true
	s := must(natsserver.NewServer(options))
	t.Cleanup(func() {
		s.Shutdown()
		s.WaitForShutdown()
	})
	if s.Start(); !s.ReadyForConnections(time.Minute) {
		t.Fatal("the server has not started")
	}
	return s.Addr().String()
}

func file(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestItRunsWithNoSetUpAndLeavesNothing(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	status, stdout, stderr := call(t, "--agents", "400", "--ticks", "90", "--json")
	var fields struct {
		Agents, Handoffs int
		Hash             string
		Step             float64 `json:"step_ms_p50"`
	}
	if err := json.Unmarshal([]byte(stdout), &fields); status != 0 || err != nil || fields.Agents != 400 || fields.Handoffs == 0 || len(fields.Hash) != 16 || fields.Step <= 0 {
		t.Fatalf("status %d, %v\n%s%s", status, err, stdout, stderr)
	}
	_, table, _ := call(t, "skirmish", "--zones", "2x2", "--agents", "400", "--ticks", "90", "--workers", "3", "--checkpoint-every", "7")
	if want := fmt.Sprintf("400 agents and %d hand-offs after 90 ticks, hash %s\n", fields.Handoffs, fields.Hash); !strings.Contains(table, want) {
		t.Errorf("want %q in\n%s", want, table)
	}
	if left := must(os.ReadDir(temporary)); len(left) > 0 {
		t.Errorf("it has left %v", left)
	}
}

func TestZonesRunApartAndGoOnWhereTheyStopped(t *testing.T) {
	url, want := "nats://ann:secret@"+serve(t, &natsserver.Options{Username: "ann", Password: "secret"}), callJSON(t, "--ticks", "80")
	var got [2]report
	for _, ticks := range []string{"30", "80"} {
		var running sync.WaitGroup
		for n := range got {
			running.Go(func() { got[n] = callJSON(t, "--nats", url, "--only", fmt.Sprint(n), "--ticks", ticks) })
		}
		running.Wait()
	}
	if t.Failed() || got[0].Hash != want.Zones[0].Hash || got[1].Hash != want.Zones[1].Hash || got[0].Agents+got[1].Agents != 400 {
		t.Fatalf("apart they give %+v, and together %+v", got, want)
	}
	if again := callJSON(t, "--nats", url, "--ticks", "80"); again.Hash != want.Hash || again.Handoffs != want.Handoffs {
		t.Errorf("restored, the world gives %+v", again)
	}
	for fault, args := range map[string][]string{
		"has had 80 ticks already":    {"--nats", url, "--agents", "400", "--ticks", "79"},
		`does not fit the world "wor`: {"--nats", url, "--agents", "401"},
		"Authorization Violation":     {"--nats", strings.Replace(url, "secret", "wrong", 1), "--agents", "400"},
	} {
		if status, _, stderr := call(t, append(args, "--zones", "2x1")...); status != 1 || !strings.Contains(stderr, fault) || strings.Contains(stderr, "secret") {
			t.Errorf("want %q, got status %d and %s", fault, status, stderr)
		}
	}
}

// selfSigned is a certificate that serves as its own authority, for the server and the client alike.
func selfSigned(t *testing.T) (cert, key string) {
	private := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true,
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, KeyUsage: x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature}
	return file(t, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: must(x509.CreateCertificate(rand.Reader, template, template, private.Public(), private))})),
		file(t, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(private))}))
}

// operated is the options of a server that has an operator, and the credentials of one user of it.
func operated(user nkeys.KeyPair) (*natsserver.Options, []byte) {
	operator, accounts := must(nkeys.CreateOperator()), new(natsserver.MemAccResolver)
	enrol := func(limits jwt.JetStreamLimits) nkeys.KeyPair {
		keys := must(nkeys.CreateAccount())
		claims := jwt.NewAccountClaims(must(keys.PublicKey()))
		claims.Limits.JetStreamLimits = limits
		_ = accounts.Store(claims.Subject, must(claims.Encode(operator))) // it is a map
		return keys
	}
	system, account := enrol(jwt.JetStreamLimits{}), enrol(jwt.JetStreamLimits{MemoryStorage: -1, DiskStorage: -1, Streams: -1, Consumer: -1})
	token := must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account))
	return &natsserver.Options{TrustedKeys: []string{must(operator.PublicKey())}, AccountResolver: accounts, SystemAccount: must(system.PublicKey())},
		must(jwt.FormatUserConfig(token, must(user.Seed())))
}

func TestCredentialsAndTLS(t *testing.T) {
	cert, key := selfSigned(t)
	user := must(nkeys.CreateUser())
	secured := &natsserver.Options{Nkeys: []*natsserver.NkeyUser{{Nkey: must(user.PublicKey())}}, TLSTimeout: 60, AuthTimeout: 60,
		TLSConfig: must(natsserver.GenTLSConfig(&natsserver.TLSConfigOpts{CertFile: cert, KeyFile: key, CaFile: cert, Verify: true}))}
	withOperator, creds := operated(user)
	for _, args := range [][]string{
		{"--nats", "tls://" + serve(t, secured), "--nkey", file(t, must(user.Seed())), "--tlsca", cert, "--tlscert", cert, "--tlskey", key},
		{"--nats", serve(t, withOperator), "--creds", file(t, creds)},
	} {
		if r := callJSON(t, append(args, "--ticks", "5")...); r.Agents != 400 {
			t.Errorf("%v gives %+v", args, r)
		}
		if status, _, stderr := call(t, args[0], args[1], "--agents", "400"); status != 1 || !strings.Contains(stderr, "connecting to NATS") {
			t.Errorf("without credentials: status %d, %s", status, stderr)
		}
	}
}

func TestBadFlags(t *testing.T) {
	for args, fault := range map[string]string{
		"--zones 4":                         "--zones must be columns and rows",
		"--zones 0x2":                       "--zones must be columns and rows",
		"--zones 100x100":                   "at most 4096",
		"--ticks 0":                         "--ticks must be from 1",
		"--agents 0":                        "--agents: the number",
		"--only 0":                          "--only needs --nats",
		"--only 4 --nats 127.0.0.1":         "--only must be from 0 to 3",
		"--creds x":                         "need --nats",
		"--tlskey x --nats 127.0.0.1":       "go together",
		"--agents 400 --margin 3":           `at least the 12 of a validator of "Enemy"`,
		"--agents 400 --zones 8x1":          "must be at least 16 across",
		"--agents 400 --world a.b":          "letters, digits and hyphens",
		"nonesuch":                          "no file, folder or built-in config",
		"--agents 400 --checkpoint-every 0": "must be at least 1",
	} {
		if status, stdout, stderr := call(t, strings.Fields(args)...); status != 1 || stdout != "" || !strings.Contains(stderr, fault) {
			t.Errorf("%s: want %q, got status %d and %s", args, fault, status, stderr)
		}
	}
}
