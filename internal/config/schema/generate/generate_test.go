package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/throng/throng/internal/config/kinds"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	files, err := generate("../../../..")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(name)
		if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
			t.Errorf("%s is out of date (%v); run go generate ./internal/config/schema", name, err)
		}
	}
}

func TestEveryKindIsDescribed(t *testing.T) {
	docs, err := readComments("../../../../defs")
	if err != nil {
		t.Fatal(err)
	}
	for _, family := range kinds.Families {
		for _, k := range family.Kinds {
			if docs.OfKind(k) == "" {
				t.Errorf("the %s %s has no doc comment", family.Name, k.Name())
			}
		}
	}
}
