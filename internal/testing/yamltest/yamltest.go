// Package yamltest rewrites YAML as JSON, for tests that want one config in both forms.
package yamltest

import (
	"encoding/json"
	"fmt"
	"testing"

	"go.yaml.in/yaml/v4"
)

// JSON is the first document of a YAML file, with its keys in the order written.
func JSON(t testing.TB, text []byte) []byte {
	t.Helper()
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		t.Fatal(err)
	}
	return appendNode(t, nil, document.Content[0])
}

func appendNode(t testing.TB, out []byte, n *yaml.Node) []byte {
	switch n.Kind {
	case yaml.AliasNode:
		return appendNode(t, out, n.Alias)
	case yaml.SequenceNode:
		out = append(out, '[')
		for i, item := range n.Content {
			out = appendNode(t, separate(out, i), item)
		}
		return append(out, ']')
	case yaml.MappingNode:
		out = append(out, '{')
		for i, pair := range pairs(n, map[string]bool{}) {
			out = appendNode(t, fmt.Appendf(separate(out, i), "%q: ", pair[0].Value), pair[1])
		}
		return append(out, '}')
	}
	var value any
	if err := n.Decode(&value); err != nil {
		t.Fatal(err)
	}
	scalar, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return append(out, scalar...)
}

func separate(out []byte, i int) []byte {
	if i == 0 {
		return out
	}
	return append(out, ", "...)
}

// pairs lists the keys that have not been seen with their values, and then those that merge keys bring.
func pairs(n *yaml.Node, seen map[string]bool) (all [][2]*yaml.Node) {
	var merged []*yaml.Node
	switch n.Kind {
	case yaml.AliasNode:
		return pairs(n.Alias, seen)
	case yaml.SequenceNode:
		merged = n.Content
	default:
		for i := 0; i < len(n.Content); i += 2 {
			if key, value := n.Content[i], n.Content[i+1]; key.Value == "<<" {
				merged = append(merged, value)
			} else if !seen[key.Value] {
				seen[key.Value] = true
				all = append(all, [2]*yaml.Node{key, value})
			}
		}
	}
	for _, other := range merged {
		all = append(all, pairs(other, seen)...)
	}
	return all
}
