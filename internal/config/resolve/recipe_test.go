package resolve_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/testing/randomconfig"
)

// It compares the fields that are not exported too, so it fails for a new finding that the recipe leaves out.
func TestARecipeResolvesAsItsConfigDid(t *testing.T) {
	isFloorUses := func(p cmp.Path) bool { return p.Last().String() == ".floorUses" }
	options := cmp.Options{cmp.Exporter(func(reflect.Type) bool { return true }), cmp.FilterPath(func(p cmp.Path) bool { return !isFloorUses(p) }, cmpopts.EquateEmpty()),
		cmpopts.IgnoreFields(resolve.Resolved{}, "Config", "TeamNames", "Texts", "places", "findings"),
		// A recipe has no scene, and so none of the floors that a scene names.
		cmp.FilterPath(isFloorUses, cmp.Transformer("outsideScene", func(list any) (kept []string) {
			for _, use := range reflect.ValueOf(list).Seq2() {
				if !use.FieldByName("scene").Bool() {
					kept = append(kept, fmt.Sprint(use))
				}
			}
			return kept
		}))}
	for seed := range uint64(24) {
		config := randomconfig.New(seed, randomconfig.Options{Section7: seed%4 != 0})
		want, err := resolve.Config(config, resolve.Host{})
		if err != nil {
			t.Fatal(seed, err)
		}
		recipe := want.Recipe(config, resolve.Host{})
		got, err := recipe.Resolve()
		if err != nil {
			t.Fatal(seed, err)
		}
		if want.Scene = nil; !reflect.DeepEqual(got.Config, want.Config) {
			t.Errorf("seed %d: the records differ", seed)
		}
		if diff := cmp.Diff(want, got, options); diff != "" {
			t.Errorf("seed %d:\n%s", seed, diff)
		}
	}
}
