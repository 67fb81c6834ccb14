//go:build !js

package app

import (
	"io"

	"github.com/schollz/progressbar/v3"
)

func newBar(terminal io.Writer, label string, total int64) bar {
	return progressbar.NewOptions64(total, progressbar.OptionSetWriter(terminal),
		progressbar.OptionSetDescription(label), progressbar.OptionSetWidth(30))
}
