// Web builds the arena for a browser, and serves it on this machine. Run it in the arena's folder.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed index.html
var page []byte

func main() {
	port := flag.Uint("port", 8080, "the port on 127.0.0.1")
	flag.Parse()
	wasm := filepath.Join("web", "arena.wasm")
	goCommand("build", "-o", wasm, "github.com/throng/throng/examples/arena")
	loader := filepath.Join(goCommand("env", "GOROOT"), "lib", "wasm", "wasm_exec.js")

	http.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { w.Write(page) })
	http.HandleFunc("GET /arena.wasm", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, wasm) })
	http.HandleFunc("GET /wasm_exec.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, loader) })
	address := fmt.Sprint("127.0.0.1:", *port)
	log.Print("the arena is at http://", address)
	log.Fatal(http.ListenAndServe(address, nil))
}

// goCommand runs the go command with wasm as its target, and gives what it prints.
func goCommand(args ...string) string {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := command.Output()
	if err != nil {
		log.Fatalf("go %s: %v", args[0], err)
	}
	return strings.TrimSpace(string(out))
}
