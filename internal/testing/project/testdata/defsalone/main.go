// Command defsalone prints what defs.Load reports in a program that links nothing above it.
package main

import (
	"fmt"
	"os"

	"github.com/throng/throng/defs"
)

func main() {
	_, err := defs.Load(os.Args[1])
	fmt.Print(err)
}
