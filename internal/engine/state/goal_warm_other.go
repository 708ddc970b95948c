//go:build !amd64 || purego

package state

import "github.com/throng/throng/internal/base/batch"

func prefetchRecords(goalPages, *batch.Words, []uint8) {}
