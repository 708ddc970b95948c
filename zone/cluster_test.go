package zone_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/throng/throng/zone"
)

// A replicated stream refuses more than a single one does, such as two fenced writes at once. One of the
// servers goes down in mid-run.
func TestZonesOnThreeReplicas(t *testing.T) {
	t.Parallel()
	var servers []*server.Server
	var urls []string
	// A clustered server must be given a route, so the first gets one to a plain seed that has no JetStream.
	seed := start(&server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true,
		Cluster: server.ClusterOpts{Name: "c", Host: "127.0.0.1", Port: server.RANDOM_PORT}})
	t.Cleanup(seed.Shutdown)
	for n := range 3 {
		options := serverOptions(t.TempDir(), server.RANDOM_PORT)
		options.ServerName, options.Cluster = fmt.Sprint("n", n), server.ClusterOpts{Name: "c", Host: "127.0.0.1", Port: server.RANDOM_PORT}
		options.Routes = []*url.URL{{Scheme: "nats", Host: seed.ClusterAddr().String()}}
		s := start(options)
		t.Cleanup(func() {
			s.Shutdown()
			s.WaitForShutdown()
		})
		servers, urls = append(servers, s), append(urls, s.ClientURL())
	}
	eventually(t, "the servers have found each other", func() bool {
		for _, s := range servers {
			if len(s.JetStreamClusterPeers()) == 3 {
				return true
			}
		}
		return false
	})
	all, options := strings.Join(urls, ","), zone.Options{Columns: 2, Rows: 2, CheckpointEvery: 16, Lease: longLease, Replicas: 3}
	for _, replicas := range []int{1, 3, 1} {
		joined(t, all, zone.Options{World: "grown", Columns: 1, Rows: 1, Replicas: replicas}, nil).zone.Close()
	}
	for _, name := range []string{"throng_grown_0", "KV_throng_grown", "KV_throng_grown_leases"} {
		if replicas := must(connect(t, all).Stream(deadline(t), name)).CachedInfo().Config.Replicas; replicas != 3 {
			t.Errorf("joined with 1, 3 and 1 replicas, %s has %d", name, replicas)
		}
	}
	games := joinAll(t, all, options, scripted)
	runAll(t, games, 40)
	games[3].zone.Close()
	games[3] = joined(t, all, withZone(options, 3), scripted(3))
	runAll(t, games, 45)
	time.AfterFunc(30*time.Millisecond, servers[0].Shutdown)
	options.Replicas = 1
	sameOutcomes(t, runAll(t, games, 70), runAll(t, joinAll(t, startServer(t), options, scripted), 70))
}
