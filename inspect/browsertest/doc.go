// Package browsertest tests the inspector's page in Chromium. It is a module of its own, so that games
// which import Throng do not come to depend on a browser driver.
package browsertest
