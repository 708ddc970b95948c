// Command generate writes docs/reference/kinds.md, and the descriptions for the JSON Schema, from the doc comments
// of package defs. Its argument is the root of the module.
package main

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate MODULE_ROOT")
	}
	files, err := generate(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for name, data := range files {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate gives the contents of each file, by its path.
func generate(root string) (map[string][]byte, error) {
	docs, err := readComments(filepath.Join(root, "defs"))
	if err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(docs, "", " ")
	return map[string][]byte{
		filepath.Join(root, "internal", "config", "schema", "comments.json"): append(text, '\n'),
		filepath.Join(root, "docs", "reference", "kinds.md"):                 writePage(docs),
	}, err
}
