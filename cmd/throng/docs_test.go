package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	fence = regexp.MustCompile("(?ms)^```(yaml|xml|diff|console)\n(.*?)^```")
	// fileName is the comment with which a listing says what to save it as.
	fileName = regexp.MustCompile(`^(?:#|<!--) (\w+\.\w+)(?: -->)?\n`)
)

// TestDocs follows the README, every page of the guide, and the pages of the reference that show a command's output.
func TestDocs(t *testing.T) {
	guide, err := filepath.Glob("../../docs/guide/*.md")
	if err != nil || len(guide) == 0 {
		t.Fatalf("no guide: %v", err)
	}
	reference, err := filepath.Glob("../../docs/reference/*.md")
	if err != nil {
		t.Fatal(err)
	}
	reference = slices.DeleteFunc(reference, func(page string) bool { return !strings.Contains(readFile(t, page), "```console") })
	for _, page := range slices.Concat([]string{"../../README.md"}, guide, reference) {
		t.Run(strings.TrimPrefix(page, "../../"), func(t *testing.T) {
			files := follow(t, page)
			if slices.Contains(reference, page) {
				return
			}
			// What a newcomer copies draws no warning.
			for _, name := range files {
				if filepath.Ext(name) == ".yaml" {
					succeed(t, "validate --strict "+name)
				}
			}
		})
	}
}

// follow does what a reader of a page does, in an empty folder, and returns the files that it saved. It saves
// each listing under the name in its first line, applies each diff to the latest listing or else to the starter,
// and checks the output of each command. A command must use every listing, and every diff.
func follow(t *testing.T, page string) (files []string) {
	content := strings.ReplaceAll(readFile(t, page), "\r", "")
	blocks := fence.FindAllStringSubmatch(content, -1)
	if len(blocks) < strings.Count(content, "```console")+strings.Count(content, "```yaml") {
		t.Fatal("a listing is indented, or is not closed")
	}
	inFolder(t, nil)
	latest, unchecked := "guard.yaml", map[string]bool{}
	for _, block := range blocks {
		switch kind, text := block[1], block[2]; kind {
		case "console":
			commands := strings.Split("\n"+text, "\n$ throng ")[1:]
			if len(commands) == 0 {
				t.Errorf("no throng command in:\n%s", text)
			}
			for _, command := range commands {
				checkOutput(t, command)
				line, _, _ := strings.Cut(command, "\n")
				for _, argument := range strings.Fields(line) {
					delete(unchecked, argument)
				}
			}
		case "diff":
			patch(t, latest, text)
			unchecked[latest] = true
		default:
			name := fileName.FindStringSubmatch(text)
			if name == nil {
				t.Fatalf("this listing does not start with the name of its file:\n%s", text)
			}
			latest = name[1]
			writeFile(t, latest, text)
			files = append(files, latest)
			unchecked[latest] = true
		}
	}
	for name := range unchecked {
		t.Errorf("no command shows what %s does", name)
	}
	return files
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
