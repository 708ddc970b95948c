package resolve_test

import (
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

var host = resolve.Host{Actions: []string{"Jump"}, Conditions: []string{"isNight"}, Numbers: []string{"noise", "len"}}

// scoreOf resolves an expression in a config that has something of each sort to name.
func scoreOf(text string) (defs.Number, error) {
	resolved, err := resolve.Config(&defs.Config{
		Stats:      []defs.Stat{{Name: "H"}, {Name: "生命"}, {Name: "Stat.Speed"}},
		Goals:      []defs.GoalDefinition{{Name: "G"}},
		Abilities:  []defs.Ability{{Name: "A", ID: 7}},
		Teams:      []defs.Team{{Name: "red", Roles: []defs.Role{{Tag: "Lead"}}}},
		Archetypes: []defs.Archetype{{Name: "A", Vars: []defs.Variable{{Name: "Foe", Type: defs.ActorVar}, {Name: "Var.X"}}}},
		Behaviors:  []defs.Behavior{{Name: "B", Score: defs.Expr(text)}},
	}, host)
	if err != nil {
		return nil, err
	}
	return resolved.Behaviors[0].Score, nil
}

// Each expression is written back as given, or as the second text.
var expressions = [][2]string{
	{"40 - distance(self, target)"},
	{"1 - (2 - 3) * 4 / (5 * 6) + -0.1"},
	{"-self.H * 2 - -(1 + elapsed)"},
	{"self.生命 + target['Stat.Speed']"},
	{"target.Stat.Speed + stat(vars.Foe, 'H')", "target['Stat.Speed'] + vars.Foe.H"},
	{"vars.Var.X + team.N + team.alive + team.Alive", "vars['Var.X'] + team.N + team.alive + team.Alive"},
	{"goal.age + goal.magnitude + goal.unsensedFor + pathDistance(goal, [1, -2.5])"},
	{"self.H < 30 && !hasTag(self, \"S.E\") || true", "self.H < 30 and not hasTag(self, 'S.E') or true ? 1 : 0"},
	{"not self.H < 30 ? 1 : 2", "not (self.H < 30) ? 1 : 2"},
	{"(not dead(target)) + 1", "(not dead(target) ? 1 : 0) + 1"},
	{"1 < self.H <= 5 ? 1 : vars.N ? 2 : vars.Foe ? 3 : 4", "1 < self.H and self.H <= 5 ? 1 : vars.N != 0 ? 2 : exists(vars.Foe) ? 3 : 4"},
	{"target == vars.Foe and carrier(target) != holder('Lead') and vars.P == vars.Q ? 1 : 0"},
	{"(hasGoal('G') or canCast('A')) and onCooldown('B') and visible(self, position(target)) ? 1 : 0"},
	{"HasGoal(G) and can_cast(7) ? Distance(team.centroid) : True", "hasGoal('G') and canCast('A') ? distance(self, team.centroid) : 1"},
	{"min(1, 2, 3) + max(4, 5)", "min(min(1, 2), 3) + max(4, 5)"},
	{"clamp(abs(random(0, 1)), 0, 1) + ifActive(1, 2)"},
	{"linear(1, 2, 3) * smoothstep(1, 2, 3) * logistic(1, 2, 3) * curve(1, [[0, 0], [1, 1]])"},
	{"count('G') + count('G', it.H > 0 and it != target)"},
	{"isNight ? noise(self, 1, [1, 2]) : len()", "isNight() ? noise(self, 1, [1, 2]) : len()"},
	{"not 10 < self.H < 50 ? 1 : 0", "not (10 < self.H and self.H < 50) ? 1 : 0"},
	{"!1 < self.H <= 2 < 3 and true ? 1 : 0", "not (1 < self.H and self.H <= 2 and 2 < 3) and true ? 1 : 0"},
	{"not self.H * 2 > 1 + 1 ? 1 : 0", "not (self.H * 2 > 1 + 1) ? 1 : 0"},
	{"(1 < 2) == false ? 1 : 0", "(1 < 2 ? 1 : 0) == 0 ? 1 : 0"},
	{"(1 == 2) == 0 ? 1 : 0", "(1 == 2 ? 1 : 0) == 0 ? 1 : 0"},
	{"010 + 0x1F + 1_000 /* a // b */ + .5 + max(vars.in, 1,)", "10 + 31 + 1000 + 0.5 + max(vars.in, 1)"},
	{"hasTag(self, 'a//b') ? 1 : 0"},
	{"self.H - 3 | abs() | min(1) * 2 | max(0)", "max(min(abs(self.H - 3), 1) * 2, 0)"},
	{"elapsed | abs() - 1 ? 1 : 2 | abs()", "abs(elapsed) - 1 != 0 ? 1 : abs(2)"},
	{"2 * not dead(self) + 1", "2 * (not dead(self) ? 1 : 0) + 1"},
	{"(self.H > 1) != dead(self) ? 1 : 0", "(self.H > 1 ? 1 : 0) != (dead(self) ? 1 : 0) ? 1 : 0"},
	{"3 /* 3 seconds */ /* // */\n + 1 /* it's slow */", "3 + 1"},
	{"3.4028235e38", "3.4028235e+38"},
}

func TestExpressions(t *testing.T) {
	for _, c := range expressions {
		want := c[1]
		if want == "" {
			want = c[0]
		}
		if got, err := scoreOf(c[0]); err != nil || resolve.Format(got) != want {
			t.Errorf("%s\ngot  %s %v\nwant %s", c[0], resolve.Format(got), err, want)
		}
	}
}

func TestARegisteredNameWins(t *testing.T) {
	names := []string{"distance", "min", "floor", "elapsed", "time", "goal.age"}
	for _, name := range names {
		for _, text := range []string{name, name + "()"} {
			config := &defs.Config{Behaviors: []defs.Behavior{{Name: "B", Score: defs.Expr(text)}}}
			resolved, err := resolve.Config(config, resolve.Host{Numbers: names})
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := resolved.Behaviors[0].Score.(defs.HostNumber); got.Name != name {
				t.Errorf("%s is read as %#v", text, resolved.Behaviors[0].Score)
			}
		}
	}
}

func TestAStatMayBeNamedLikeABuiltInNumber(t *testing.T) {
	r := plain(t, "stat_definition: [Time, Elapsed]\nai_behavior: [{name: B, score: 'stat(self, Time) + stat(self, Elapsed)'}]")
	expect(t, resolve.Format(r.Behaviors[0].Score), "self.Time + self.Elapsed")
}

// FuzzExpression wants whatever compiles to be written as text that compiles to the same.
func FuzzExpression(f *testing.F) {
	for _, c := range expressions {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := scoreOf(text)
		if err != nil || len(text) > 200 {
			return
		}
		written := resolve.Format(first)
		if again, err := scoreOf(written); err != nil || resolve.Format(again) != written {
			t.Fatalf("%q is written %q, and that %q: %v", text, written, resolve.Format(again), err)
		}
	})
}
