//go:build !linux

package speaker

import "io"

func openDevice(r io.Reader) (device, error) { return openOto(r) }
