package configs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
)

// story is what one actor of a small scene did in its first 20 seconds.
type story struct {
	*throng.Engine
	t      *testing.T
	events []throng.Event
	places []throng.Point
}

func tell(t *testing.T, config, actor string) *story {
	s := &story{Engine: start(t, game(config), 1), t: t}
	for s.Tick() < ticks(s.Engine, 20) {
		s.Step()
		for e := range s.Events() {
			if e.Actor == s.Named(actor) {
				s.events = append(s.events, e)
			}
		}
		s.places = append(s.places, s.Position(s.Named(actor)))
	}
	return s
}

// want checks the events of a kind before a tick, written name>target=value@tick.
func (s *story) want(kind throng.EventKind, before uint32, want string) {
	s.t.Helper()
	var got []string
	for _, e := range s.events {
		if e.Kind != kind || e.Tick >= before {
			continue
		}
		text := e.Name
		if kind == throng.AnimParam {
			text += fmt.Sprint("=", e.Value)
		} else if e.Target != 0 && e.Target != e.Actor {
			text += ">" + s.Name(e.Target)
		}
		got = append(got, fmt.Sprint(text, "@", e.Tick))
	}
	if strings.Join(got, " ") != want {
		s.t.Errorf("%v: got %s\nwant %s", kind, strings.Join(got, " "), want)
	}
}

func (s *story) wantStat(actor, stat string, want float32) {
	if got := s.Stat(s.Named(actor), must(s.StatID(stat))); got != want {
		s.t.Helper()
		s.t.Errorf("%s has %v %s, want %v", actor, got, stat, want)
	}
}

func TestBossChangesPhaseOnce(t *testing.T) {
	s := tell(t, "boss", "boss")
	s.want(throng.StatusOn, 200, "Stun@50 SuperArmor@110 Enrage@125") // the stun on tick 118 is refused
	s.want(throng.Animate, 200, "Roar@110")
	s.want(throng.Cast, 200, "Swing>hero@17 Swing>hero@32 Swing>hero@47 Swing>hero@62 Swing>hero@77 Swing>hero@92 Swing>hero@107 "+
		"Shockwave>hero@126 Shockwave>hero@156")
	s.wantStat("boss", "Power", 20)
	s.wantStat("hero", "Health", 300-5*10-20) // the stun, the roar and his death each cut a cast short
	if s.SetStatus(s.Named("boss"), "Enrage", false) != nil {
		t.Fatal("Enrage cannot be removed")
	}
	s.wantStat("boss", "Power", 10)
}

func TestOgreThrowsAtWhoeverIsNearestTheBarrel(t *testing.T) {
	s := tell(t, "barrel", "ogre")
	s.want(throng.Started, 70, "ThrowBarrel>cracked@0 ThrowBarrel>barrel@5 ThrowBarrel>keg@25 Brawl>knight@38")
	s.want(throng.Cast, 70, "Throw>archer@18 Throw>archer@31")
	s.wantStat("archer", "Health", 0)
	if s.Named("barrel") != 0 || s.Named("keg") != 0 {
		t.Error("a thrown barrel is still there")
	}
}

func TestEnemyPatrolsChasesAttacksAndFlees(t *testing.T) {
	s := tell(t, "enemy", "enemy")
	s.want(throng.AnimParam, 200, "moveSpeed=2@0 moveSpeed=5@75 moveSpeed=6@130 moveSpeed=0@153")
	s.want(throng.AnimTrigger, 200, "attack@88 attack@98 attack@108 attack@118 attack@128")
	s.wantStat("player", "Health", 50)
	if !slices.ContainsFunc(s.places, func(p throng.Point) bool { return within(p, throng.Point{X: 16.5, Y: 4.5}, 0.5) }) {
		t.Error("he never reached his first waypoint")
	}
	if player := s.Position(s.Named("player")); !within(s.places[128], player, 2) || within(s.places[199], player, 13.9) {
		t.Errorf("he fought at %v and fled to %v", s.places[128], s.places[199])
	}
}

func TestBossTreeGoesBerserk(t *testing.T) {
	s := tell(t, "boss_tree", "boss")
	s.want(throng.Cue, 200, "Berserk@80")
	s.want(throng.AnimTrigger, 125, "attack@14 attack@24 attack@34 attack@44 attack@112 attack@117 attack@122")
	s.wantStat("player", "Health", 500-4*10-18*20)
	if s.places[79] != s.places[50] {
		t.Error("in phase one he chased a player who was out of sight")
	}
}

func TestRacerIsInterrupted(t *testing.T) {
	s := tell(t, "racer", "car")
	s.want(throng.Cue, 200, "CollectBooster@0 SpeedBoost@30 CollectBooster@40 SpeedBoost@60 CollectBooster@81 Spin@100 CollectBooster@110 CollectBooster@150")
	if s.places[130] != s.places[149] || s.places[150] == s.places[149] {
		t.Error("the car does not stand for just as long as the red flag is out")
	}
	if !within(s.places[10], s.places[11], 0.61) || within(s.places[32], s.places[33], 1.39) {
		t.Error("the car does not collect at 6 and boost at 14")
	}
}

func TestVillagerPlansAndReplans(t *testing.T) {
	s := tell(t, "villager", "villager")
	s.want(throng.Cue, 200, "FetchAxe@15 Chop@45 BuyFlour@63 Bake@100 Eat@105 BuyBread@155 Eat@175")
	s.want(throng.Succeeded, 200, "Dine@105 Dine@175")
	if coins := s.Var(s.Named("villager"), must(s.VarID("Coins"))); coins != throng.NumberValue(3) {
		t.Errorf("she has %v coins", coins)
	}
}
