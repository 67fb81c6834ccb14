//go:build !linux

package host

func hushDrivers() (restore func()) { return func() {} }
