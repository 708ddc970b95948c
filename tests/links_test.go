package tests

import (
	"maps"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

func TestBadLinksAreRefusedAtTheirPlace(t *testing.T) {
	const world = "link: [{name: Ladder}]\nscene:\n  map: {rows: ['.#.']}\n  links: "
	for config, want := range map[string]string{
		world + "[{link: Ladder, from: [0.5, 0.5], to: [1.5, 0.5]}]":    "test.yaml:4:48: [1.5, 0.5] is in a wall",
		world + "[{link: Ladder, from: [9.5, 0.5], to: [0.5, 0.5]}]":    "is off the map",
		world + "[{link: Ladder, from: [0.5, 0.5], to: [2.5, 0.5, 1]}]": "floor 1",
		world + "[{link: Ladder, from: [0.5, 0.5], to: [0.5, 0.5]}]":    "on one tile",
		world + "[{link: Lader, from: [0.5, 0.5], to: [2.5, 0.5]}]":     `unknown link "Lader"`,
		world + "[{link: Ladder, from: [0.5, 0.5]}]":                    "needs to",
		"link: [{name: Ladder, task: {MoveTo: [1, 1]}}]":                "runs during a move",
	} {
		hostFault(t, sceneError(config), want)
	}
}

// ladderGame has an agent on its way over a ladder whose animation the game ends.
func ladderGame(t *testing.T) (g hostGame, climber throng.Actor, ladder throng.Link, config string) {
	config = "link: [{name: Ladder, duration: 0.4, task: {PlayAnimation: {name: Climb, waitForCompletion: true}}}]\n" + hostTask("{MoveTo: {target: [2.5, 0.5], speed: 10}}")
	g = newHostGame(t, config, throng.Options{Grid: hostMust(grid.FromRows([]string{".#."}))})
	ladder = throng.Link{Kind: "Ladder", From: throng.Place{At: hostPoint(0.5, 0.5)}, To: throng.Place{At: hostPoint(2.5, 0.5)}}
	g.ok(g.AddLink(ladder))
	climber = g.agent(0.5, 0.5)
	g.expect(3, "0 start B, 1 link_enter Ladder, 2 animate Climb")
	return g, climber, ladder, config
}

func TestGameEndsACrossing(t *testing.T) {
	g, climber, ladder, config := ladderGame(t)
	ticket := g.event(throng.Animate).Ticket
	on, share, _ := g.Crossing(climber)
	hostEqual(t, "the link", on, ladder)
	hostEqual(t, "its share", share, 0.25)
	g.ok(g.Reload(hostMust(defs.Parse("test.yaml", []byte(strings.Replace(config, "0.4", "0.5", 1))))))
	g.expect(10, "")
	g.Finish(ticket, true)
	g.expect(2, "13 link_cross Ladder, 14 succeed B")
}

func TestAFailedTaskFailsTheMove(t *testing.T) {
	g, climber, _, _ := ladderGame(t)
	g.Finish(g.event(throng.Animate).Ticket, false)
	g.expect(3, "4 fail B")
	hostEqual(t, "the climber", g.Position(climber), hostPoint(0.5, 0.5))
}

func TestACrossingThatIsCutShortCancelsItsTicket(t *testing.T) {
	for name, cut := range map[string]func(hostGame, throng.Actor, throng.Link){
		"removed": func(g hostGame, _ throng.Actor, l throng.Link) { g.RemoveLink(l) },
		"reset":   func(g hostGame, a throng.Actor, _ throng.Link) { g.ResetBrain(a) },
		"moved":   func(g hostGame, a throng.Actor, _ throng.Link) { g.SetPosition(a, hostPoint(0.25, 0.25)) },
		"no kind": func(g hostGame, _ throng.Actor, _ throng.Link) {
			g.ok(g.Reload(hostMust(defs.Parse("test.yaml", []byte(hostTask("{MoveTo: {target: [2.5, 0.5], speed: 10}}"))))))
		},
	} {
		g, climber, ladder, _ := ladderGame(t)
		cut(g, climber, ladder)
		if events := g.run(1); !strings.Contains(events, "cancel") {
			t.Errorf("%s: the events are %q", name, events)
		}
		if _, _, crossing := g.Crossing(climber); crossing || g.Position(climber).X > 1 {
			t.Errorf("%s: the climber is at %v, and crossing is %v", name, g.Position(climber), crossing)
		}
	}
}

func TestGameEditsLinks(t *testing.T) {
	g, _, ladder, _ := ladderGame(t)
	back, walled := throng.Link{Kind: "Ladder", From: ladder.To, To: ladder.From}, ladder
	walled.To.At.X = 1.5
	g.ok(g.AddLink(back))
	hostFault(t, g.AddLink(walled), "in a wall")
	hostFault(t, g.AddLink(throng.Link{Kind: "Rope", From: ladder.From, To: ladder.To}), `no link "Rope"`)
	hostFault(t, g.AddLink(throng.Link{Kind: "Ladder", From: ladder.From, To: throng.Place{At: hostPoint(hostNaN, 0)}}), "off the map")
	hostEqual(t, "shutting one that is not there", g.ShutLink(walled, true), false)
	hostEqual(t, "shutting it by its other end", g.ShutLink(back, true), true)
	hostEqual(t, "the links", maps.Equal(maps.Collect(g.Links()), map[throng.Link]bool{ladder: true}), true)
	hostEqual(t, "removing it", g.RemoveLink(ladder), true)
	hostEqual(t, "the links left", len(maps.Collect(g.Links())), 0)
}
