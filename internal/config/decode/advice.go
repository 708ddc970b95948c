package decode

import (
	"strings"

	"github.com/throng/throng/internal/config/kinds"
)

// otherNames gives the task for what other tools call it.
var otherNames = map[string]string{
	"fallback": "Selector", "priority": "Selector", "reactivefallback": "RevalSelector", "reactivesequence": "RevalSequence",
	"forcesuccess": "Succeeder", "alwayssuccess": "Succeed", "alwaysfailure": "Fail", "sleep": "Wait", "delay": "Wait", "subtree": "RunTask",
}

// goneKeys says what to do about each key that an earlier release had, by its kind and its folded name.
var goneKeys = map[[2]string]string{
	{"SphereScan", "randompercandidate"}:   drawsAlone,
	{"SphereQuery", "randompercandidate"}:  drawsAlone,
	{"ConeScan", "randompercandidate"}:     drawsAlone,
	{"ConeQuery", "randompercandidate"}:    drawsAlone,
	{"GoalDefinition", "droponteamchange"}: "a change of teams now always drops the goals that it ends, so leave it out",
}

const drawsAlone = "each candidate now always draws its own random numbers, so leave it out"

// wrappers gives the task that takes a node of another family.
var wrappers = map[string]string{"effect": "ApplyEffect", "condition": "Condition"}

// adviceFor says what to write in place of a word that is no kind of a family, or "" if its spelling is the best guide.
func adviceFor(family *kinds.Family, word string) string {
	if i := strings.IndexAny(word, ":："); i > 0 && family.Kind(kinds.Unqualified(word[:i])) != nil {
		return "a key ends in a plain colon and a plain space"
	}
	if family.Name != "task" {
		return ""
	}
	if task := otherNames[kinds.Fold(word)]; task != "" {
		return "use " + task
	}
	for _, other := range kinds.Families {
		if wrapper := wrappers[other.Name]; wrapper != "" && other.Kind(word) != nil {
			return "it is a kind of " + other.Name + ", so wrap it in " + wrapper
		}
	}
	return ""
}
