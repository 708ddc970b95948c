package examples

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func words(t *testing.T, paths ...string) (all string) {
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all += strings.Join(strings.Fields(string(text)), " ")
	}
	return all
}

func TestGuideQuotesCodeThatRuns(t *testing.T) {
	guide, _, _ := strings.Cut(words(t, "../docs/reference/embedding.md"), "## Other libraries")
	quotes(t, guide, words(t, "game/glue.go", "../example_host_test.go", "../example_nodes_test.go", "../example_components_test.go", "../example_units_test.go"))
}

func TestOrdersQuoteCodeThatRuns(t *testing.T) {
	_, orders, _ := strings.Cut(words(t, "../docs/reference/orders.md"), "## Orders")
	quotes(t, orders, words(t, "../example_orders_test.go"))
}

func TestReadmeQuotesCodeThatRuns(t *testing.T) {
	quotes(t, words(t, "../README.md"), words(t, "minimal/main.go"))
}

func quotes(t *testing.T, page, code string) {
	snippets := regexp.MustCompile("```(?:go|yaml) (.*?) ```").FindAllStringSubmatch(page, -1)
	if len(snippets) == 0 {
		t.Fatal("the page has no code")
	}
	for _, snippet := range snippets {
		if !strings.Contains(code, snippet[1]) {
			t.Errorf("no example has this code of the page: %s", snippet[1])
		}
	}
}

func TestZonesQuoteCodeThatRuns(t *testing.T) {
	quotes(t, words(t, "../docs/reference/zones.md"), words(t, "../zone/example_test.go"))
}
