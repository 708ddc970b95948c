// Package tests holds the tests of package throng as a game sees it, and their data.
package tests
