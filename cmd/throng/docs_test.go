package main

import (
	"regexp"
	"strings"
	"testing"
)

var fence = regexp.MustCompile("(?ms)^```(yaml|diff|console)\n(.*?)^```")

// TestDocs does what a reader of each page does, in an empty folder. It saves each yaml block under the name
// in its first line, applies each diff block to guard.yaml, and checks each console block's output.
func TestDocs(t *testing.T) {
	for page, least := range map[string]int{"guide/first-guard.md": 3, "guide/models.md": 3, "reference/commands.md": 3, "reference/debugging.md": 1} {
		t.Run(page, func(t *testing.T) {
			blocks := fence.FindAllStringSubmatch(strings.ReplaceAll(readFile(t, "../../docs/"+page), "\r", ""), -1)
			if len(blocks) < least {
				t.Fatalf("only %d examples", len(blocks))
			}
			inFolder(t, nil)
			for _, block := range blocks {
				switch kind, text := block[1], block[2]; kind {
				case "yaml":
					name, _, _ := strings.Cut(text, "\n")
					writeFile(t, strings.TrimPrefix(name, "# "), text)
				case "diff":
					patch(t, "guard.yaml", text)
				default:
					for _, command := range strings.Split("\n"+text, "\n$ throng ")[1:] {
						checkOutput(t, command)
					}
				}
			}
		})
	}
}

// patch applies the hunks of a diff, which lines of @@ set apart. Each must fit in exactly one place.
func patch(t *testing.T, name, diff string) {
	text := strings.ReplaceAll(readFile(t, name), "\r", "")
	for hunk := range strings.SplitSeq(diff, "@@\n") {
		var before, after string
		for line := range strings.Lines(hunk) {
			if line[0] != '+' {
				before += line[1:]
			}
			if line[0] != '-' {
				after += line[1:]
			}
		}
		if n := strings.Count(text, before); n != 1 {
			t.Fatalf("this hunk fits in %d places:\n%s", n, hunk)
		}
		text = strings.Replace(text, before, after, 1)
	}
	writeFile(t, name, text)
}

// checkOutput runs the first line of a text, and compares with the rest. A line of three dots is any lines.
func checkOutput(t *testing.T, text string) {
	line, want, _ := strings.Cut(strings.TrimSuffix(text, "\n")+"\n", "\n")
	r := invoke(t, line)
	pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(want), `\.\.\.`+"\n", `(.*\n)*`) + "$"
	if got := r.stderr + r.stdout; !regexp.MustCompile(pattern).MatchString(got) {
		t.Errorf("throng %s gives\n%sand the page has\n%s", line, got, want)
	}
}
