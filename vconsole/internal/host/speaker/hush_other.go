//go:build !linux

package speaker

func hushDrivers() {}
