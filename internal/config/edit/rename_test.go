package edit

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/config/kinds"
)

// plainTexts are the fields of text that name nothing in a config, but for descriptions.
var plainTexts = strings.Fields(`Method.Name StateMachine.Name Named.Name Test.Name WithLocalVar.Label WithLocalVar.Name Settings.Name Terrain.Symbol
	Map.Rows Map.File Map.Layer Map.Property Map.CostLayer Map.CostProperty Map.World Map.Level Actor.Object Expectation.Event
	PlayAnimation.AnimName SetAnimParam.Name SetAnimTrigger.Name Interact.InteractionID Log.Text Text`)

func TestRenamesKnowEveryFieldOfText(t *testing.T) {
	seen := map[*kinds.Kind]bool{}
	var visit func(k *kinds.Kind, holder *kinds.Field)
	visit = func(k *kinds.Kind, holder *kinds.Field) {
		if k == nil || k.Type == nil || seen[k] && holder.Owner != "Config" {
			return
		}
		seen[k] = true
		v := &Value{kind: k, slot: slot{k.Type, holder}}
		if k.Type.Kind() == reflect.String {
			v.typeName = k.Name()
		}
		for _, f := range k.Fields {
			typ, isKeyed := f.Type, f.Type.Kind() == reflect.Map
			for slices.Contains([]reflect.Kind{reflect.Slice, reflect.Array, reflect.Pointer, reflect.Map}, typ.Kind()) && kinds.FamilyOf(typ) == nil {
				typ = typ.Elem()
			}
			if family := kinds.FamilyOf(typ); family != nil {
				for _, member := range family.Kinds {
					visit(member, f)
				}
			} else {
				visit(kinds.Of(typ), f)
			}
			name := f.Owner + "." + f.GoName
			if f.Owner == "" {
				name = k.Name()
			}
			isKnown := v.mentionIn(f.Name()).ref != "" || f.GoName == "Description" || name == "Expectation.Name" || slices.Contains(plainTexts, name)
			if (isKeyed || typ.Kind() == reflect.String) && !isKnown {
				t.Errorf("a rename passes over %s of %s; give it a ref rule, or add it to looseRefs, declarers or plainTexts", name, k.Name())
			}
		}
	}
	visit(kinds.Config, new(kinds.Field))
	if len(seen) < 100 {
		t.Error("only", len(seen), "kinds were seen")
	}
}

func TestRenamesKnowEveryEvent(t *testing.T) {
	others := strings.Fields("interact animate anim_param anim_trigger log log_value")
	for kind := throng.Started; kind.String() != "unknown"; kind++ {
		if eventRefs[kind.String()] == "" && !slices.Contains(others, kind.String()) {
			t.Fatalf("a rename passes over the name of an expected %s; add it to eventRefs", kind)
		}
	}
}

func TestRenames(t *testing.T) {
	runSplices(t, "ai.yaml", []spliceCase{
		{"a stat", `{'op':'rename','path':['stat_definition',0],'name':'Hit points'}`, `
<stat_definition: {Health: 100, HealthMax: 100}
<x-hurt: &hurt {ModifyStat: {stat: Health, value: -self.Health}}
>stat_definition: {Hit points: 100, HealthMax: 100}
>x-hurt: &hurt {ModifyStat: {stat: Hit points, value: "-self['Hit points']"}}
ability: [{name: Health, effect: *hurt}, {name: Hit, effect: *hurt}]
ai_behavior:
  - name: A
<    score: goal.actor.Health / self.HealthMax + stat(target, "Health") + stat(Health) + vars.Health + vars.Foe.Health + holder('Health').Health
>    score: goal.actor['Hit points'] / self.HealthMax + stat(target, "Hit points") + stat('Hit points') + vars.Health + vars.Foe['Hit points'] + holder('Health')['Hit points']
    task: {Log: Health}
<scene: {actors: [{name: g, stats: {Health: 5}}]}
<tests: [{name: t, expect: [{actor: g, holds: g.Health > 1}]}]
>scene: {actors: [{name: g, stats: {Hit points: 5}}]}
>tests: [{name: t, expect: [{actor: g, holds: "g['Hit points'] > 1"}]}]
`},
		{"a behavior", `{'op':'rename','path':['ai_behavior',0,'name'],'name':'Run'}`, `
<ai_archetype: [{name: G, behaviors: [Flee, 7], defaultBehavior: Flee}]
<ai_behavior: [{name: Flee, id: 7, preConditions: ["not onCooldown('Flee')", "hasGoal('Flee')"]}]
<tests: [{name: t, expect: [{event: start, name: Flee}, {event: cue, name: Flee}]}]
>ai_archetype: [{name: G, behaviors: [Run, 7], defaultBehavior: Run}]
>ai_behavior: [{name: Run, id: 7, preConditions: ["not onCooldown('Run')", "hasGoal('Flee')"]}]
>tests: [{name: t, expect: [{event: start, name: Run}, {event: cue, name: Flee}]}]
`},
		{"a tag, with those below it and the default that names one", `{'op':'rename','ref':'tag','from':'State','name':'Is'}`, `
<ai_behavior: [{name: A, preConditions: ["hasTag(target, 'State.Dead')", hasTag(State.Hurt), "hasTag('Stately')", "self | hasTag('State')"]}]
>ai_behavior: [{name: A, preConditions: ["hasTag(target, 'Is.Dead')", hasTag('Is.Hurt'), "hasTag('Stately')", "self | hasTag('Is')"]}]
>global_ai_settings:
>  deadTag: Is.Dead
`},
		{"a variable", `{'op':'rename','path':['ai_archetype',0,'vars',0],'name':'Coins'}`, `
<ai_archetype: [{name: G, vars: {Gold: 1}}]
<ai_behavior: [{name: A, task: {SetVar: {varKey: team.Gold, value: team.Gold + vars.Gold + team.alive}}}]
<scene: {actors: [{vars: {Gold: 2, team.Gold: 3}}]}
>ai_archetype: [{name: G, vars: {Coins: 1}}]
>ai_behavior: [{name: A, task: {SetVar: {varKey: team.Coins, value: team.Coins + vars.Coins + team.alive}}}]
>scene: {actors: [{vars: {Coins: 2, team.Coins: 3}}]}
`},
		{"a terrain, which an expression has as a text", `{'op':'rename','path':['terrain',0],'name':'Sea'}`, `
<terrain: [{name: Water}]
<ai_behavior: [{name: A, preConditions: ["terrain(self) != 'Water'", "'Water' == terrain(ahead(self, 1, 0))", "vars.Drink == 'Water'"]}]
>terrain: [{name: Sea}]
>ai_behavior: [{name: A, preConditions: ["terrain(self) != 'Sea'", "'Sea' == terrain(ahead(self, 1, 0))", "vars.Drink == 'Water'"]}]
`},
		{"a link", `{'op':'rename','path':['link',0],'name':'Rope'}`, `
<link: [{name: Ladder}]
<scene: {links: [{link: Ladder}]}
<tests: [{name: t, expect: [{event: link_cross, name: Ladder}]}]
>link: [{name: Rope}]
>scene: {links: [{link: Rope}]}
>tests: [{name: t, expect: [{event: link_cross, name: Rope}]}]
`},
		{"a door", `{'op':'rename','path':['ai_archetype',0],'name':'Gate'}`, `
<ai_archetype: [{name: Door, door: {}}]
<tests: [{name: t, expect: [{event: door_opening, name: Door}, {event: door_open, name: Door}, {event: door_close, name: Door}]}]
>ai_archetype: [{name: Gate, door: {}}]
>tests: [{name: t, expect: [{event: door_opening, name: Gate}, {event: door_open, name: Gate}, {event: door_close, name: Gate}]}]
`},
		{"a goal and a stat, in functions over goals and in a logged value", `{'op':'rename','path':['ai_goal_definition',0],'name':'Prey'},{'op':'rename','path':['stat_definition',0],'name':'HP'}`, `
<ai_goal_definition: [Foe]
<stat_definition: {Health: 1}
<ai_behavior: [{name: A, score: "sum(Foe, it.Health) + distance(self, mean('Foe', it))"}]
<tests: [{name: t, expect: [{event: log_value, name: self.Health}, {event: log, name: self.Health}]}]
>ai_goal_definition: [Prey]
>stat_definition: {HP: 1}
>ai_behavior: [{name: A, score: "sum('Prey', it.HP) + distance(self, mean('Prey', it))"}]
>tests: [{name: t, expect: [{event: log_value, name: self.HP}, {event: log, name: self.Health}]}]
`},
		{"a text of several lines keeps them", `{'op':'rename','path':['stat_definition',0],'name':'HP'}`, `
<stat_definition: {Health: 1}
>stat_definition: {HP: 1}
ai_behavior:
  - name: A
    score: >- # why
      100 -
<      self.Health
>      self.HP
      + 1
  - name: B
    score: 100 -
<      self.Health # why
>      self.HP # why
`},
		{"actors", `{'op':'rename','path':['scene','actors',0],'name':'troll'}`, `
scene:
<  actors: [{name: orc, count: 3}, {name: orc_chief, vars: {Pet: "orc#1"}}]
<  script: [{actor: orc, source: "orc#2"}]
<tests: [{name: t, expect: [{event: start, target: orc}, {actor: orc_chief, holds: "distance(self, 'orc#1') > 1"}]}]
>  actors: [{name: troll, count: 3}, {name: orc_chief, vars: {Pet: "troll#1"}}]
>  script: [{actor: troll, source: "troll#2"}]
>tests: [{name: t, expect: [{event: start, target: troll}, {actor: orc_chief, holds: "distance(self, 'troll#1') > 1"}]}]
`},
		{"a state, in its own machine only", `{'op':'rename','path':` + task + `,'states',0],'name':'Calm'}`, `
ai_behavior:
  - name: A
    task:
      StateMachine:
<        initial: Idle
>        initial: Calm
        states:
<          Idle: Succeed
>          Calm: Succeed
          Busy: {StateMachine: {initial: Idle, states: [Idle]}}
<        transitions: [{from: Busy, to: Idle}]
>        transitions: [{from: Busy, to: Calm}]
`},
		{"a task of a domain", `{'op':'rename','path':['htn_domain',0,'tasks',1],'name':'Dine'}`, `
htn_domain:
<  - {name: D, tasks: [{name: Live, methods: [{subtasks: [Eat, Eat]}]}, {name: Eat}]}
>  - {name: D, tasks: [{name: Live, methods: [{subtasks: [Dine, Dine]}]}, {name: Dine}]}
  - {name: E, tasks: [{name: Eat}]}
<ai_behavior: [{name: A, task: [{Plan: {domain: D, root: Eat}}, {Plan: {domain: E, root: Eat}}]}]
>ai_behavior: [{name: A, task: [{Plan: {domain: D, root: Dine}}, {Plan: {domain: E, root: Eat}}]}]
`},
		{"one of two records with a name", `{'op':'rename','path':['ai_behavior',1],'name':'B'}`, `
ai_archetype: [{name: G, behaviors: [A]}]
<ai_behavior: [{name: A}, {name: A}]
>ai_behavior: [{name: A}, {name: B}]
`},
	})
}

// A use that a rename missed would be unknown, or else be a second name that is declared by use.
func TestEveryNameOfTheShippedConfigsCanBeRenamed(t *testing.T) {
	for name, text := range shipped() {
		doc := openText(t, name, text)
		was := resolved(t, doc)
		next := doc
		for ref, names := range doc.Names() {
			if ref == "key" || ref == "role" || ref == "state" || ref == "step" || ref == "waypoint" || ref == "tag" {
				continue
			}
			tree, _ := renamed(next.Tree, func(m mention) string {
				if m.ref == ref {
					return m.name + "_2"
				}
				return m.name
			})
			result, ok := next.realize(intent{tree: tree, complete: true}, nil, true)
			if !ok {
				t.Fatalf("%s: the %d names of %s cannot be renamed", name, len(names), ref)
			}
			next = result.Document
		}
		is := resolved(t, next)
		if len(is.Vars) != len(was.Vars) || len(is.EventNames) != len(was.EventNames) || len(is.TeamNames) != len(was.TeamNames) {
			t.Errorf("%s: the names %v %v %v have become %v %v %v", name, was.Vars, was.EventNames, was.TeamNames, is.Vars, is.EventNames, is.TeamNames)
		}
	}
}

func TestARenameThatWouldChangeAMeaningIsRefused(t *testing.T) {
	doc := openText(t, "ai.yaml", `ai_behavior: [{name: A, score: team.Gold + vars.Wood}]
scene: {actors: [{name: orc}]}
tests: [{name: t, expect: [{actor: orc, holds: exists(orc)}]}]`)
	for _, op := range []Op{{Ref: "var", From: "Gold", Name: "alive"}, {Ref: "var", From: "Gold", Name: "Wood"}, {Ref: "actor", From: "orc", Name: "big orc"},
		{Ref: "actor", From: "orc", Name: "self"}, {Ref: "tag", From: "None", Name: "Some"}} {
		op.Op = "rename"
		if result, err := doc.Apply(op); err == nil {
			t.Errorf("%s to %s gives\n%s", op.From, op.Name, result.Files[0].data)
		}
	}
}
