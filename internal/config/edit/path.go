package edit

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Step is a field or a key, or an index if Name is empty. In JSON it is a string or a number.
type Step struct {
	Name  string
	Index int
}

// Path leads from the root of a config to a value.
type Path []Step

// MarshalJSON writes a name or an index.
func (s Step) MarshalJSON() ([]byte, error) {
	if s.Name == "" {
		return json.Marshal(s.Index)
	}
	return json.Marshal(s.Name)
}

// UnmarshalJSON reads a name or an index.
func (s *Step) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &s.Name) == nil && s.Name != "" || data[0] != 'n' && json.Unmarshal(data, &s.Index) == nil {
		return nil
	}
	return errors.New("a path is a list of names and indexes")
}

// MarshalJSON writes the empty path as an empty list.
func (p Path) MarshalJSON() ([]byte, error) { return json.Marshal(append([]Step{}, p...)) }

// Field is the path of a field or key of the value.
func (p Path) Field(name string) Path { return append(slices.Clip(p), Step{Name: name}) }

// Item is the path of an item of the value.
func (p Path) Item(i int) Path { return append(slices.Clip(p), Step{Index: i}) }

func (p Path) parent() Path { return p[:len(p)-1] }
func (p Path) last() Step   { return p[len(p)-1] }

func (p Path) hasPrefix(prefix Path) bool {
	return len(prefix) <= len(p) && slices.Equal(p[:len(prefix)], prefix)
}

// String is the path as messages give it, such as ai_behavior[2].task.
func (p Path) String() string {
	var text strings.Builder
	for _, step := range p {
		if step.Name == "" {
			text.WriteString("[" + strconv.Itoa(step.Index) + "]")
		} else {
			text.WriteString("." + step.Name)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// Pointer is the path as a JSON Pointer.
func (p Path) Pointer() string {
	var text strings.Builder
	for _, step := range p {
		if step.Name == "" {
			text.WriteString("/" + strconv.Itoa(step.Index))
		} else {
			text.WriteString("/" + pointerEscapes.Replace(step.Name))
		}
	}
	return text.String()
}
