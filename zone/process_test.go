//go:build unix

package zone_test

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/throng/throng/zone"
)

// The tests here run this same binary as their servers and zones. A zone runs up to each tick that it reads
// from its input, so a test decides where the run stands, and none depends on how fast it goes.

const roleVariable = "THRONG_TEST_ROLE"

func TestMain(m *testing.M) {
	switch role := strings.Split(os.Getenv(roleVariable), "\n"); role[0] {
	case "server":
		fmt.Println("url", start(serverOptions(role[1], must(strconv.Atoi(role[2])))).ClientURL())
		_, _ = io.Copy(io.Discard, os.Stdin)
	case "zone":
		err := playZone(role[1], must(strconv.Atoi(role[2])))
		fmt.Println("stopped", errors.Is(err, zone.ErrLeaseLost), err)
	default:
		m.Run()
	}
}

const lastTick = 150

var quartet = zone.Options{Columns: 2, Rows: 2, CheckpointEvery: 16, Lease: time.Second}

func playZone(url string, number int) error {
	// The input ends when the test does, however that comes about.
	limits := make(chan uint32, 100)
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			limits <- uint32(must(strconv.Atoi(lines.Text())))
		}
		os.Exit(0)
	}()
	g, options := newGame(scripted(number)), withZone(quartet, number)
	options.Waiting = func(w zone.Wait) { fmt.Println("waiting", w) }
	if err := g.join(context.Background(), dial(url), options); err != nil {
		return err
	}
	defer g.zone.Close()
	for limit := range limits {
		for g.engine.Tick() < limit {
			if err := g.zone.Step(context.Background()); err != nil {
				return err
			}
			fmt.Println("tick", g.engine.Tick())
		}
		if limit == lastTick {
			fmt.Println("outcome", string(must(json.Marshal(g.outcome()))))
		}
	}
	return nil
}

type process struct {
	t     *testing.T
	cmd   *exec.Cmd
	stdin io.Writer
	lines chan string
	// kill may be called again.
	kill func()
}

func launch(t *testing.T, role ...string) *process {
	p := &process{t: t, cmd: exec.Command(must(os.Executable())), lines: make(chan string, 10_000)}
	p.cmd.Env, p.cmd.Stderr = append(os.Environ(), roleVariable+"="+strings.Join(role, "\n")), os.Stderr
	// In a group of its own, a frozen process is woken and hung up on if the test should die.
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	p.stdin = must(p.cmd.StdinPipe())
	stdout := must(p.cmd.StdoutPipe())
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	p.kill = sync.OnceFunc(func() {
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait()
	})
	t.Cleanup(p.kill)
	go func() {
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			p.lines <- lines.Text()
		}
		close(p.lines)
	}()
	return p
}

// await gives the rest of the next line that begins with some words.
func (p *process) await(words string) string {
	p.t.Helper()
	var last string
	for giveUp := time.After(hang); ; {
		select {
		case line, open := <-p.lines:
			if rest, found := strings.CutPrefix(line+" ", words+" "); found {
				return strings.TrimSpace(rest)
			} else if !open {
				p.t.Fatalf("the process has ended before %q, after %q", words, last)
			}
			last = line
		case <-giveUp:
			p.t.Fatalf("gave up waiting for %q, after %q", words, last)
		}
	}
}

func (p *process) signal(s syscall.Signal) {
	if err := p.cmd.Process.Signal(s); err != nil {
		p.t.Fatal(err)
	}
}

// cluster is a server and four zones.
type cluster struct {
	t           *testing.T
	folder, url string
	server      *process
	zones       []*process
}

func newCluster(t *testing.T) *cluster {
	t.Parallel()
	c := &cluster{t: t, folder: t.TempDir()}
	c.server = launch(t, "server", c.folder, strconv.Itoa(server.RANDOM_PORT))
	c.url = c.server.await("url")
	for number := range 4 {
		c.zones = append(c.zones, c.launchZone(number))
	}
	return c
}

func (c *cluster) launchZone(number int) *process {
	return launch(c.t, "zone", c.url, strconv.Itoa(number))
}

// reach lets the world run somewhat past a tick, and returns when one zone has got to it. So what the test
// does next falls in the middle of something.
func (c *cluster) reach(number, tick int) {
	c.t.Helper()
	c.allow(tick + 8)
	c.zones[number].await(fmt.Sprint("tick ", tick))
}

func (c *cluster) allow(tick int) {
	for _, p := range c.zones {
		fmt.Fprintln(p.stdin, tick)
	}
}

func (c *cluster) finish() {
	c.t.Helper()
	c.allow(lastTick)
	got := make([]outcome, len(c.zones))
	for n, p := range c.zones {
		if err := json.Unmarshal([]byte(p.await("outcome")), &got[n]); err != nil {
			c.t.Fatal(err)
		}
	}
	calm := quartet
	calm.World, calm.Lease = "calm", hang
	sameOutcomes(c.t, got, runAll(c.t, joinAll(c.t, c.url, calm, scripted), lastTick))
}

func TestZonesKilledAtRandomTicks(t *testing.T) {
	c, seed := newCluster(t), rand.Uint64()
	t.Log("seed", seed)
	r := rand.New(rand.NewPCG(seed, 0))
	for round := range 4 {
		number := r.IntN(4)
		c.reach(number, 1+35*round+r.IntN(25))
		victims := []int{number}
		if round == 2 {
			victims = []int{0, 1, 2, 3}
		}
		for _, n := range victims {
			c.zones[n].kill()
		}
		for _, n := range victims {
			c.zones[n] = c.launchZone(n)
		}
	}
	c.finish()
}

func TestAZoneFrozenPastItsLease(t *testing.T) {
	c := newCluster(t)
	c.reach(1, 40)
	frozen := c.zones[1]
	frozen.signal(syscall.SIGSTOP)
	c.allow(60)
	c.zones[0].await("waiting")
	c.zones[1] = c.launchZone(1)
	c.reach(1, 80)
	frozen.signal(syscall.SIGCONT)
	if said := frozen.await("stopped"); !strings.HasPrefix(said, "true") {
		t.Errorf("the frozen zone has stopped with: %s", said)
	}
	c.finish()
}

func TestTheServerKilledAndRestarted(t *testing.T) {
	c := newCluster(t)
	for _, tick := range []int{30, 81} {
		c.reach(2, tick)
		c.server.kill()
		c.allow(tick + 20)
		// The server stays away until a zone has said so, which is longer than the leases last.
		c.zones[2].await("waiting")
		c.server = launch(t, "server", c.folder, must(url.Parse(c.url)).Port())
		c.server.await("url")
	}
	c.finish()
}
