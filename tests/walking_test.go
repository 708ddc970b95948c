package tests

import (
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/scene"
)

// errand is an agent that keeps trying a task, from the first tile of a map.
func errand(t *testing.T, rows, task string) *scenario {
	t.Helper()
	return newScenario(t, `
ai_archetype: [{name: Walker, behaviors: [Go]}]
ai_behavior: [{name: Go, preConditions: [not vars.Done], task: [`+task+`, {SetVar: {varKey: Done, value: 1}}]}]
scene:
  map: {rows: `+rows+`}
  actors: [{name: ann, archetype: Walker, at: [0.5, 0.5]}]
`)
}

// walk runs until the errand is done, and returns the tiles that the agent stood on.
func (s *scenario) walk() map[[2]int]bool {
	s.t.Helper()
	trodden := map[[2]int]bool{}
	for limit := s.Tick() + 300; !s.Var(s.Named("ann"), s.variable("Done")).IsSet(); {
		at := s.through(s.Tick()).where("ann")
		if trodden[[2]int{int(at.X), int(at.Y)}] = true; s.Tile(int(at.X), int(at.Y)) == grid.Wall || s.Tick() == limit {
			s.t.Fatalf("before tick %d, she is in a wall or still on her way, at %v", s.Tick(), at)
		}
	}
	return trodden
}

func TestOpeningADoorJoinsRegions(t *testing.T) {
	s := errand(t, `["..#..", "..#..", "..#.."]`, "{MoveTo: {target: [4.5, 0.5], speed: 5}}").through(3)
	s.shows("fail", "0 ann fail Go")
	s.SetTile(2, 2, grid.Open)
	if !s.walk()[[2]int{2, 2}] {
		t.Error("she did not use the door")
	}
}

func TestClosingADoorOnTheWay(t *testing.T) {
	const move = "{MoveTo: {target: [8.5, 0.5], speed: 5}}"
	s := errand(t, `[".........", ".....#...", "........."]`, move).through(2)
	s.SetTile(5, 0, grid.Wall)
	if !s.walk()[[2]int{5, 2}] {
		t.Error("she did not use the other door")
	}
	s.shows("fail")

	s = errand(t, `["........."]`, move).through(2)
	s.SetTile(5, 0, grid.Wall)
	s.through(5).shows("fail", "3 ann fail Go")
}

func TestSightFollowsADoor(t *testing.T) {
	s := errand(t, `["..#.."]`, `{UntilFail: {Condition: "not visible(self, [4.5, 0.5])"}}, {PlayCue: Open}, {UntilFail: {Condition: "visible(self, [4.5, 0.5])"}}`)
	s.through(2).SetTile(2, 0, grid.Open)
	s.through(5).SetTile(2, 0, grid.Wall)
	s.through(9).shows("cue succeed", "3 ann cue Open ann", "6 ann succeed Go")
}

func TestWalkersWeighTiles(t *testing.T) {
	const move = "{MoveTo: {target: [6.5, 0.5], speed: 5}}"
	if errand(t, `["..999..", "..999..", "......."]`, move).walk()[[2]int{3, 0}] {
		t.Error("she waded through the swamp")
	}
	if !errand(t, `["...2...", "...#...", "...#...", "......."]`, move).walk()[[2]int{3, 0}] {
		t.Error("she went a long way round a puddle")
	}
}

func TestFaceHoldsWhileMoving(t *testing.T) {
	const rows, move = `[".....", "....."]`, "{MoveTo: {target: [4.5, 0.5], speed: 10}}"
	for hold, want := range map[string]float32{"true": 135, "false": 0} {
		s := errand(t, rows, "{Parallel: [{Face: {target: [1.5, 1.5], hold: "+hold+"}}, "+move+"]}").through(1)
		s.isAt("ann", 2.5, 0.5)
		// A turn is worked out from where the tick began.
		if got := s.through(2).Facing(s.Named("ann")); got < want-0.1 || got > want+0.1 {
			t.Errorf("with hold %s she faces %v, want %v", hold, got, want)
		}
	}
}

func TestStuckMoveAsksForOneNewPathAndThenFails(t *testing.T) {
	config, err := defs.Parse("stuck.yaml", []byte(`
ai_archetype: [{name: Walker, behaviors: [Go]}]
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: [50, 1], speed: 1, stuckAfter: 1}}}]
scene: {tickRate: 10, actors: [{name: ann, archetype: Walker, at: [1, 1]}]}
`))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		freedAt uint32
		want    []string
	}{{99, []string{"20 ann fail Go"}}, {15, nil}} {
		paths := 0
		e, err := scene.New(config, throng.Options{HostMoves: true, Path: func(throng.Actor, throng.Point, throng.Point) ([]throng.Point, bool) {
			paths++
			return nil, true
		}})
		if err != nil {
			t.Fatal(err)
		}
		s := &scenario{Engine: e, t: t}
		for s.Tick() < 60 {
			if s.through(s.Tick()); s.Tick() >= c.freedAt {
				s.put("ann", s.where("ann").X+0.1, 1)
			}
		}
		if s.shows("fail", c.want...); paths != 2 {
			t.Errorf("freed on tick %d, she asked for %d paths, want 2", c.freedAt, paths)
		}
	}
}
