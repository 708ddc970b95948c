// Package project holds the tests of the repository as a whole: its layers, its public API and its docs.
package project
