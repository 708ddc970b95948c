package main

import (
	"strings"
	"testing"
)

func TestACfggenProject(t *testing.T) {
	inFolder(t, map[string]string{
		"p/ai_行为/global_ai_settings.csv": "n,a\nname,abortConditions\ndefault,\"SelfHasAnyTags((,(State.Stun),))\"\n",
		"p/ai_行为/ai_archetype_1_原型.CSV":  "名字\nname\nGuard\n",
		"p/ai_行为/_ai_behavior/Walk.json": `{"$type": "ai.ai_behavior", "name": "Walk", "task": {"$type": "ai.AITask.WithLocalVar",
			"bindings": [{"$type": "$entry", "key": "Pace", "value": {"$type": "ai.AIVarValue.Float", "value": {"$type": "ai.AIFloatValue.Const", "value": 2}}}],
			"body": {"SetAnimParam": {"name": "Sum", "value": "vars.Pace + self.Hp"}}}}`,
		"p/scene.yaml":                   "scene: {actors: [{name: g, archetype: Guard}, {name: stunned, archetype: Guard, tags: [State.Stun]}]}",
		"p/_gas_stat_definition/Hp.json": `{"$type": "gas.stat_definition", "name": "Hp"}`,
		"p/_common/more.yaml":            "cue_key: [Hi]",
		"p/item/loot.csv":                "a\nid\n1\n",
		"p/skill/_buff/1.json":           `{"$type": "skill.buff", "id": 1, "status": 2}`,
		"p/_quest_status/1.json":         `{"$type": "quest.status", "name": "Open", "reward": 5}`,
		"p/_stats/1.json":                `{"$type": "stats", "id": 1}`,
	})
	refuse(t, map[string]string{"run p": "ai_archetype_1_原型.CSV:1:1: the table ai_archetype is in a sheet", "validate p": "-gen json,tables=ai.global_ai_settings "})

	writeFile(t, "p/_ai_ai_archetype/Guard.json", `{"$type": "ai.ai_archetype", "name": "Guard", "defaultBehavior": "Walk",
		"stats": [{"$type": "$entry", "key": "Hp", "value": 5, "$note": "n"}]}`)
	writeFile(t, "p/ai_行为/_global_ai_settings/default.json", `{"$type": "ai.global_ai_settings", "name": "default",
		"abortConditions": [{"$type": "ai.AbortCondition.SelfHasAnyTags", "tagQuery": {"$type": "TagQuery", "requireAny": ["State.Stun"]}}]}`)
	r := invoke(t, "run p --ticks 1 --trace")
	wantAll(t, r.stdout, `"actor":"g","event":"anim_param","name":"Sum","value":7`)
	wantAll(t, r.stderr, "global_ai_settings.csv:1:1: warning: this sheet is skipped, so a change", `no table "loot"`, `"skill.buff"`, `"quest.status"`, `"stats"`)
	if strings.Contains(r.stdout, "stunned") {
		t.Error("the global rule is lost")
	}
	wantAll(t, succeed(t, "validate p"), "no faults, 6 warnings")

	writeFile(t, "p/_ai_ai_archetype/Twice.json", `{"name": "T", "stats": [{"$type": "$entry", "key": "Hp", "value": 5}, {"$type": "$entry", "key": "Hp", "value": 6}, 3]}`)
	writeFile(t, "p/_ai_behaviour/B.json", `{"$type": "ai.ai_behaviour", "name": "B"}`)
	refuse(t, map[string]string{"run p": `duplicate key "Hp"`, "validate p": "must be an $entry", "explain p --actor g": `did you mean "ai_behavior"?`})
}

func TestSheetsBesideAPlainConfigAreNoConcern(t *testing.T) {
	inFolder(t, map[string]string{"p/a.yaml": "cue_key: [Hi]", "p/notes.csv": "", "p/status.xlsx": ""})
	wantAll(t, succeed(t, "validate p --strict"), "no warnings")
	writeFile(t, "p/ai_team.csv", "")
	r := invoke(t, "validate p")
	wantAll(t, r.stdout+r.stderr, "ai_team.csv:1:1: warning: this sheet is skipped", "no faults, 1 warning")
}
