package edit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// writeFiles makes a folder of files.
func writeFiles(t *testing.T, files map[string]string) (folder string) {
	folder = t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		check(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return folder
}

func openText(t *testing.T, name, text string) *Document {
	return must(Open(filepath.Join(writeFiles(t, map[string]string{name: text}), name)))
}

// parseOps reads ops with commas between them, and ' in the place of ".
func parseOps(text string) (ops []Op) {
	text = strings.NewReplacer(`\'`, `'`, `'`, `"`).Replace(text)
	err := json.Unmarshal([]byte("["+text+"]"), &ops)
	return must(ops, err)
}

// spliceCase is a file, in which lines that start with < are there only before some ops, and those with > only after.
type spliceCase struct{ name, ops, text string }

func (c spliceCase) texts() (before, after string) {
	for line := range strings.Lines(strings.TrimPrefix(c.text, "\n")) {
		switch line[0] {
		case '<':
			before += line[1:]
		case '>':
			after += line[1:]
		default:
			before, after = before+line, after+line
		}
	}
	return before, after
}

func runSplices(t *testing.T, file string, cases []spliceCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			before, after := c.texts()
			result, err := openText(t, file, before).Apply(parseOps(c.ops)...)
			check(t, err)
			if diff := cmp.Diff(after, string(result.Files[0].data)); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

// task starts the path of the first behavior's task.
const task = `['ai_behavior',0,'task'`

func TestSplicesOfYAML(t *testing.T) {
	runSplices(t, "ai.yaml", []spliceCase{
		{"a scalar keeps its spacing, spelling and quotes", `{'op':'set','path':['ai_behavior',0,'cooldown'],'value':2.5},{'op':'set','path':['ai_behavior',0,'score'],'value':'1 + 2'}`, `
ai_behavior:
  - name: A
<    Cool_Down:   1   # seconds
<    score: '3 * 1'
>    Cool_Down:   2.5   # seconds
>    score: '1 + 2'
`},
		{"fields that stand in their record's place go one by one", `{'op':'delete','path':['ai_behavior_modifier',0,'data']},{'op':'delete','path':['ai_behavior_modifier',1,'data','disableBehaviorIds']}`, `
ai_behavior_modifier:
  - name:  A # first
<    disableBehaviors: [X] # goes
    id:    1
  - name:  B # second
<    disableBehaviors: [X]
    id:    2
`},
		{"a block's last comment goes along with it", `{'op':'share','path':` + task + `],'name':'S'}`, `
ai_behavior:
  - name: A
<    task:
<      Selector:
<        - Wait: 2 # a
<        - Wait: 3 # b
>    task:
>      RunTask: S
>
>shared_ai_task:
>  - name: S
>    task:
>      Selector:
>        - Wait: 2 # a
>        - Wait: 3 # b
`},
		{"children that are unwrapped keep their comments", `{'op':'unwrap','path':` + task + `,'tasks',1]}`, `
ai_behavior:
  - name: A
    task:
      - Wait: 1
<      - Selector: # a
<          - Wait: 2 # also
<          # between
<          - Wait: 3 # b
>      # a
>      - Wait: 2 # also
>      # between
>      - Wait: 3 # b
`},
		{"a text on lines of its own stays on them", `{'op':'set','path':['ai_behavior',0,'description'],'value':'One.\nTwo: # more.\n\nThree.'}`, `
ai_behavior:
  - name: A
    description: | # why
      One.
<      Two.
>      Two: # more.
>
>      Three.
`},
		{"the fifth number of an area is a floor, and outlives the other four", `{'op':'set','path':['scene','actors',0,'area'],'value':[2,3,4,5]},
			{'op':'set','path':['scene','actors',1,'floor'],'value':1},{'op':'delete','path':['scene','actors',2,'floor']},{'op':'delete','path':['scene','actors',3,'area']}`, `
scene:
  actors:
<    - {area: [1, 2, 3, 4, 2]}
<    - {area: [1, 2, 3, 4, 2]}
<    - {area: [1, 2, 3, 4, 2]}
<    - {area: [1, 2, 3, 4, 2]}
>    - {area: [2, 3, 4, 5, 2]}
>    - {area: [1, 2, 3, 4, 1]}
>    - {area: [1, 2, 3, 4]}
>    - {floor: 2}
`},
		{"records under their names become a list if two have one name", `{'op':'set','path':` + task + `,'bindings'],'value':[{'varKey':'To','value':[3,4]},{'varKey':'To','value':[5,6]}]}`, `
ai_behavior:
  - name: A
<    task: {RunTask: {sharedTask: Go, bindings: {To: [1, 2]}}}
>    task: {RunTask: {sharedTask: Go, bindings: [{varKey: To, value: [3, 4]}, {varKey: To, value: [5, 6]}]}}
`},
		{"a short form opens", `{'op':'set','path':` + task + `,'tolerance'],'value':1}`, `
ai_behavior:
  - name: A
<    task: {MoveTo: target} # go
>    task: {MoveTo: {target: target, tolerance: 1}} # go
`},
		{"fields go in their kind's order, and fill a blank", `{'op':'set','path':['ai_behavior',0,'cooldown'],'value':1},{'op':'set','path':['ai_behavior',0,'score'],'value':2},{'op':'set','path':['ai_behavior',0,'requiredGoal','goalDef'],'value':'Foe'}`, `
ai_behavior:
  - name: A
>    requiredGoal: Foe
>    cooldown: 1
<    score: # later
>    score: 2 # later
    task: Succeed
`},
		{"the first key of an item goes", `{'op':'delete','path':['ai_behavior',0,'cooldown']}`, `
ai_behavior:
<  - cooldown: 1
<    name: A
>  - name: A
`},
		{"one item becomes a list", `{'op':'insert','path':['ai_archetype',0,'behaviors',-1],'value':'B'}`, `
ai_archetype:
<  - {name: G, behaviors: A}
>  - {name: G, behaviors: [A, B]}
`},
		{"records under their names", `{'op':'insert','path':['ai_behavior',1],'value':{'name':'B','cooldown':1}},{'op':'set','path':['ai_archetype',0,'vars',0,'type'],'value':'Number'},{'op':'insert','path':['ai_archetype',0,'vars',-1],'value':{'name':'Home','default':[1,2]}}`, `
ai_behavior:
  A: {score: 1}
>  B: {cooldown: 1}
  C: {score: 2}
ai_archetype:
<  - {name: G, vars: {Ammo: 3}}
>  - {name: G, vars: {Ammo: {default: 3, type: Number}, Home: [1, 2]}}
`},
		{"a name that is also a field", `{'op':'rename','path':['ai_archetype',0,'vars',0],'name':'type'}`, `
ai_archetype:
<  - {name: G, vars: {Ammo: 3}}
>  - {name: G, vars: [{name: type, default: 3}]}
`},
		{"indentation is the file's", `{'op':'insert','path':['ai_behavior',-1],'value':{'name':'B','task':{'$type':'Selector','tasks':['Fail',{'Wait':1}]}}}`, `
ai_behavior:
- name: A
  task:
      Wait: 1
>- name: B
>  task:
>      Selector:
>      - Fail
>      - Wait: 1
`},
		{"records that stand apart", `{'op':'insert','path':['ai_behavior',1],'value':{'name':'N'}},{'op':'delete','path':['ai_behavior',2]}`, `
ai_behavior:
  - name: A

>  - name: N
>
<  - name: B # goes too
<
  - name: C
`},
		{"a move takes its comments", `{'op':'move','path':` + task + `,'tasks',0],'to':` + task + `,'tasks',1,'tasks',-1]}`, `
ai_behavior:
  - name: A
    task:
<      # rest first
<      - Wait: 1 # not long
      - Selector:
          - Fail
>          # rest first
>          - Wait: 1 # not long
`},
		{"comments under a value are its own", `{'op':'move','path':['ai_behavior',0],'to':['ai_behavior',2]},{'op':'delete','path':['ai_behavior',0]}`, `
ai_behavior:
  - name: A
    # score: 1
<  - name: B
<    # score: 2
  # more to come
`},
		{"wrap", `{'op':'wrap','path':` + task + `,'tasks',0],'kind':'Timeout','fields':{'duration':2}},{'op':'wrap','path':` + task + `,'tasks',1],'kind':'Named','fields':{'name':'rest'}}`, `
ai_behavior:
  - name: A
    task:
<      - MoveTo: target # go
<      - Wait: 1
>      - Timeout: {duration: 2, task: {MoveTo: target}} # go
>      - name: rest
>        Wait: 1
`},
		{"a task loses its name", `{'op':'delete','path':` + task + `,'name']}`, `
ai_behavior:
  - name: A
<    task: {Wait: {name: rest, duration: 1}}
>    task: {Wait: {duration: 1}}
`},
		{"unwrap", `{'op':'unwrap','path':` + task + `,'tasks',0]}`, `
ai_behavior:
  - name: A
    task:
<      - Sequence:
<          # first
<          - Wait: 1
<          # second
<          - Wait: 2
>      # first
>      - Wait: 1
>      # second
>      - Wait: 2
`},
		{"change of kind", `{'op':'kind','path':` + task + `],'kind':'Selector'},{'op':'kind','path':` + task + `,'tasks',0],'kind':'Sequence'}`, `
ai_behavior:
  - name: A
    task:
<      Sequence: # in order
<        - Timeout: {duration: 1, task: Fail}
>      Selector: # in order
>        - Sequence: {tasks: [Fail]}
`},
		{"a shared task", `{'op':'share','path':` + task + `],'name':'Rest'}`, `
ai_behavior:
  - name: A
<    task:
<      - Wait: 1 # a while
<      - Fail
>    task: {RunTask: Rest}
>
>shared_ai_task:
>  - name: Rest
>    task:
>      - Wait: 1 # a while
>      - Fail
`},
		{"painting", `{'op':'set','path':['scene','map','rows'],'value':['###','#..','###']},{'op':'set','path':['scene','actors',0,'at'],'value':[1.5,2,1]}`, `
scene:
  map:
    rows: | # the yard
      ###
<      #.#
>      #..
      ###
<  actors: [{at: [1, 2]}]
>  actors: [{at: [1.5, 2, 1]}]
`},
		{"a line that grows too long unfolds", `{'op':'insert','path':` + task + `,'tasks',-1],'value':{'MoveTo':{'target':'vars.SomewhereFarAway','tolerance':0.5,'speed':'self.Speed * 2'}}}`, `
ai_behavior:
  - name: A
<    task: {Sequence: [{Wait: 1}, {PlayCue: SomethingHasHappened}]} # all of it
>    task: # all of it
>      Sequence:
>        - Wait: 1
>        - PlayCue: SomethingHasHappened
>        - MoveTo: {target: vars.SomewhereFarAway, tolerance: 0.5, speed: self.Speed * 2}
`},
		{"the last record takes its table along", `{'op':'delete','path':['gameplaytag',0]}`, `
ai_behavior: [A]
<gameplaytag: [State.Hurt]
`},
		{"a slip can be mended", `{'op':'kind','path':` + task + `],'kind':'Wait'},{'op':'delete','path':['ai_behavior',0,'colour']},{'op':'set','path':['ai_behavior',0,'cooldown'],'value':1}`, `
ai_behavior:
<  - {name: A, colour: red, cooldown: soon, task: {Wiat: 2}}
>  - {name: A, cooldown: 1, task: {Wait: 2}}
`},
		{"from nothing", `{'op':'insert','path':['ai_behavior',-1],'value':{'name':'A'}},{'op':'set','path':` + task + `],'value':{'$type':'Sequence'}},` +
			`{'op':'insert','path':` + task + `,'tasks',0],'value':{'$type':'MoveTo'}},{'op':'set','path':` + task + `,'tasks',0,'target'],'value':[3,4]},` +
			`{'op':'insert','path':` + task + `,'tasks',-1],'value':{'$type':'Wait','duration':1}},{'op':'set','path':['scene','map','rows'],'value':['#.','..']},` +
			`{'op':'insert','path':['scene','actors',0],'value':{'name':'guard','at':[1,1]}}`, `
# My AI.
>ai_behavior:
>  - name: A
>    task:
>      Sequence:
>        - MoveTo: [3, 4]
>        - Wait: 1
>
>scene:
>  map:
>    rows: |
>      #.
>      ..
>  actors:
>    - {name: guard, at: [1, 1]}
`},
	})
}

func TestSplicesWithAnchors(t *testing.T) {
	runSplices(t, "ai.yaml", []spliceCase{
		{"an edit at an anchor keeps it", `{'op':'set','path':` + task + `],'value':'Fail'}`, `
ai_behavior:
<  - {name: A, task: &rest {Wait: 1}}
>  - {name: A, task: &rest Fail}
  - {name: B, task: *rest}
`},
		{"an edit at an alias stays there", `{'op':'set','path':['ai_behavior',1,'task','duration'],'value':2}`, `
ai_behavior:
  - {name: A, task: &rest {Wait: 1}}
<  - {name: B, task: *rest}
>  - {name: B, task: {Wait: 2}}
`},
		{"unless it is for all", `{'op':'set','path':['ai_behavior',1,'task','duration'],'value':2,'shared':true}`, `
ai_behavior:
<  - {name: A, task: &rest {Wait: 1}}
>  - {name: A, task: &rest {Wait: 2}}
  - {name: B, task: *rest}
`},
		{"an alias of fields becomes a merge", `{'op':'set','path':` + task + `,'speed'],'value':3}`, `
x-gait: &gait {target: target, speed: 1}
ai_behavior:
<  - {name: A, task: {MoveTo: *gait}}
>  - {name: A, task: {MoveTo: {<<: *gait, speed: 3}}}
`},
		{"merged keys are overridden", `{'op':'set','path':['ai_behavior',0,'cooldown'],'value':2},{'op':'delete','path':['ai_behavior',0,'score']},{'op':'delete','path':['ai_behavior',1,'score']}`, `
x-base: &base {cooldown: 1, score: 5}
ai_behavior:
  - <<: *base
    name: A
>    cooldown: 2
>    score: null
<  - {<<: *base, name: B, score: 6}
>  - {<<: *base, name: B, score: null}
`},
		{"the uses of a deleted anchor keep its value", `{'op':'delete','path':['ai_behavior',0]}`, `
ai_behavior:
<  - name: A
<    task: &rest
<      - Wait: 1
<  - {name: B, task: *rest}
>  - {name: B, task: [{Wait: 1}]}
`},
		{"an alias moves above its anchor", `{'op':'move','path':['ai_behavior',1],'to':['ai_behavior',0]}`, `
ai_behavior:
>  - {name: B, task: {Wait: 1}}
  - {name: A, task: &rest {Wait: 1}}
<  - {name: B, task: *rest}
`},
		{"a wrap leaves the other uses as they were", `{'op':'wrap','path':` + task + `],'kind':'Inverter'}`, `
ai_behavior:
<  - {name: A, task: &休息 {Wait: 1}}
>  - {name: A, task: {Inverter: &休息 {Wait: 1}}}
  - {name: B, task: *休息}
`},
	})
}

func TestSplicesOfJSON(t *testing.T) {
	runSplices(t, "ai.json", []spliceCase{
		{"commas, tabs and comments", `{'op':'set','path':['ai_behavior',0,'score'],'value':'1 + 1'},{'op':'delete','path':['ai_behavior',1]}`, `
{
	"ai_behavior": [
		{
<			"name": "A" // the first
<		},
<		{"name": "B"}
>			"name": "A", // the first
>			"score": "1 + 1"
>		}
	]
}
`},
		{"cfggen's forms", `{'op':'kind','path':` + task + `],'kind':'Selector'},{'op':'insert','path':` + task + `,'tasks',0],'value':{'Wait':1}},{'op':'set','path':['ai_archetype',0,'stats','Mana'],'value':2}`, `
<{"ai_behavior": [{"name": "A", "task": {"$type": "AITask.Sequence", "$note": "n", "tasks": [{"$type": "AITask.Fail"}]}}],
< "ai_archetype": [{"name": "G", "stats": [{"$type": "$entry", "key": "Health", "value": 1}]}]}
>{"ai_behavior": [{"name": "A", "task": {"$type": "AITask.Selector", "$note": "n", "tasks": [{"$type": "AITask.Wait", "duration": 1}, {"$type": "AITask.Fail"}]}}],
> "ai_archetype": [{"name": "G", "stats": [{"$type": "$entry", "key": "Health", "value": 1}, {"$type": "$entry", "key": "Mana", "value": 2}]}]}
`},
		{"from nothing", `{'op':'insert','path':['ai_behavior',0],'value':{'name':'A'}}`, `
>{
>  "ai_behavior": [
>    {
>      "name": "A"
>    }
>  ]
>}
`},
	})
}

func TestTextStaysText(t *testing.T) {
	texts := []string{"a: b", "x # y", "*alias", "&anchor", "!tag", "- item", "[1]", "{a}", "a, b", "null", "~", "yes", "007", "1e3", "<<", "|", "'", `"`, `\`,
		" lead", "trail ", "two\nlines", "\n---\nai_behavior: []", "tab\t", "\u2028\u0085\ufeff\x7f\x01", "守卫 😀", "a ? b:c", "%TAG", "// no", "key:"}
	for file, text := range map[string]string{
		"block.yaml": "ai_archetype:\n  - name: G\n    stats:\n      A: 1\n", "flow.yaml": "ai_archetype: [{name: G, stats: {A: 1}}]\n",
		"single.yaml": "ai_archetype: [{name: G, description: 'x', stats: {A: 1}}]\n", "ai.json": `{"ai_archetype": [{"name": "G", "stats": {"A": 1}}]}`,
	} {
		doc, record := openText(t, file, text), Path{}.Field("ai_archetype").Item(0)
		for _, text := range texts {
			result, err := doc.Apply(Op{Op: "set", Path: record.Field("description"), Value: must(json.Marshal(text))},
				Op{Op: "set", Path: record.Field("stats").Field(text), Value: []byte("2")})
			if err != nil {
				t.Errorf("%s, %q: %v", file, text, err)
				continue
			}
			got := decodeData(file, result.Files[0].data).Archetypes
			if len(got) != 1 || got[0].Description != text || !cmp.Equal(got[0].Stats, map[string]float32{"A": 1, text: 2}) {
				t.Errorf("%q is written as\n%s", text, result.Files[0].data)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	doc := openText(t, "ai.yaml", "ai_behavior:\n  - {name: A, score: 1, task: [Fail, Fail]}\n  - {name: B}\n")
	for ops, want := range map[string]string{
		`{'op':'set','path':['ai_behavior',2,'score'],'value':1}`:             "no item 2",
		`{'op':'set','path':['ai_behavior',0,'colour'],'value':1}`:            "no field ai_behavior[0].colour",
		`{'op':'set','path':['ai_behavior',1,'task','speed'],'value':1}`:      "nothing that has speed",
		`{'op':'insert','path':['ai_behavior',3],'value':{'name':'C'}}`:       "beyond the end",
		`{'op':'move','path':` + task + `],'to':` + task + `,'tasks',0]}`:     "into itself",
		`{'op':'move','path':` + task + `],'to':['ai_behavior',1,'score']}`:   "another sort",
		`{'op':'kind','path':` + task + `],'kind':'Inverter'}`:                "no place for 1",
		`{'op':'kind','path':` + task + `],'kind':'Selecter'}`:                `did you mean "Selector"`,
		`{'op':'wrap','path':` + task + `],'kind':'Wait'}`:                    "cannot hold",
		`{'op':'unwrap','path':` + task + `]}`:                                "2 children",
		`{'op':'rename','path':['ai_behavior',0],'name':'B'}`:                 "is taken",
		`{'op':'text','file':'../other.yaml','text':'x'}`:                     "not one of the config's files",
		`{'op':'insert','path':['ai_behavior',0],'value':'C','file':'b.yml'}`: "not one of the config's files",
		`{'op':'delete','path':[]}`:                                           "needs a path",
		`{'op':'paint','path':['ai_behavior']}`:                               "no operation",
	} {
		if _, err := doc.Apply(parseOps(ops)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", ops, err, want)
		}
	}
}
