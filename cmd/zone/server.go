package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/spf13/pflag"
)

// serverFlags are named as in NATS's own command.
type serverFlags struct{ url, creds, nkey, cert, key, ca string }

func (f *serverFlags) declare(set *pflag.FlagSet) {
	set.StringVar(&f.url, "nats", "", "use the server at `URL`, or at several with commas between, which may hold a user and password or a token")
	set.StringVar(&f.creds, "creds", "", "sign in with this credentials `FILE`")
	set.StringVar(&f.nkey, "nkey", "", "sign in with the NKey seed in this `FILE`")
	set.StringVar(&f.cert, "tlscert", "", "show the server the TLS certificate in this `FILE`")
	set.StringVar(&f.key, "tlskey", "", "the `FILE` with that certificate's key")
	set.StringVar(&f.ca, "tlsca", "", "trust the certificate authorities in this `FILE`")
}

func (f *serverFlags) check() error {
	switch {
	case f.url == "" && *f != serverFlags{}:
		return errors.New("--creds, --nkey and the TLS flags need --nats")
	case (f.cert == "") != (f.key == ""):
		return errors.New("--tlscert and --tlskey go together")
	}
	return nil
}

// server is where the zones connect.
type server struct {
	url     string
	options []nats.Option
	// embedded is nil for the user's own server. folder holds its streams.
	embedded *natsserver.Server
	folder   string
}

func (f *serverFlags) open() (*server, error) {
	if f.url == "" {
		return embed()
	}
	s := &server{url: f.url}
	if f.creds != "" {
		s.options = append(s.options, nats.UserCredentials(f.creds))
	}
	if f.nkey != "" {
		option, err := nats.NkeyOptionFromSeed(f.nkey)
		if err != nil {
			return nil, fmt.Errorf("--nkey: %w", err)
		}
		s.options = append(s.options, option)
	}
	if f.cert != "" {
		s.options = append(s.options, nats.ClientCert(f.cert, f.key))
	}
	if f.ca != "" {
		s.options = append(s.options, nats.RootCAs(f.ca))
	}
	return s, nil
}

// embed starts a server on a free port of loopback. A token keeps the machine's other users out.
func embed() (*server, error) {
	folder, err := os.MkdirTemp("", "throng-zone-")
	if err != nil {
		return nil, err
	}
	token := rand.Text()
	s := &server{folder: folder, options: []nats.Option{nats.Token(token)}}
	s.embedded, err = natsserver.NewServer(&natsserver.Options{Host: "127.0.0.1", Port: natsserver.RANDOM_PORT, Authorization: token,
		JetStream: true, StoreDir: folder, NoSigs: true})
	if err == nil {
		if s.embedded.Start(); !s.embedded.ReadyForConnections(time.Minute) {
			err = errors.New("it has not started")
		}
	}
	if err != nil {
		s.close()
		return nil, fmt.Errorf("the embedded NATS server: %w", err)
	}
	s.url = s.embedded.ClientURL()
	return s, nil
}

func (s *server) connect(zone int, warn func(string)) (*nats.Conn, error) {
	conn, err := nats.Connect(s.url, append([]nats.Option{nats.Name(fmt.Sprint("throng zone ", zone)), nats.MaxReconnects(-1),
		nats.ReconnectWait(250 * time.Millisecond),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { warn(err.Error()) })}, s.options...)...)
	if err != nil {
		return nil, fmt.Errorf("connecting to NATS: %w", err)
	}
	return conn, nil
}

func (s *server) close() {
	if s.embedded != nil {
		s.embedded.Shutdown()
		s.embedded.WaitForShutdown()
	}
	if s.folder != "" {
		os.RemoveAll(s.folder)
	}
}
