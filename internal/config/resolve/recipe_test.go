package resolve_test

import (
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/testing/randomconfig"
)

// It compares the fields that are not exported too, so it fails for a new finding that the recipe leaves out.
func TestARecipeResolvesAsItsConfigDid(t *testing.T) {
	options := cmp.Options{cmp.Exporter(func(reflect.Type) bool { return true }), cmpopts.EquateEmpty(),
		cmpopts.IgnoreFields(resolve.Resolved{}, "Config", "TeamNames", "Texts", "places", "findings")}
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
