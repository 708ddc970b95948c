package throng

import (
	"github.com/throng/throng/internal/native"
)

// Node is an action, a condition or a number written in Go, for Options.Nodes.
type Node = native.Node
