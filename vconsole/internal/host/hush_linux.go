package host

import "golang.org/x/sys/unix"

// hushDrivers sends standard error nowhere until restore is called. Without a
// device, ALSA and its plug-ins print dozens of lines there.
func hushDrivers() (restore func()) {
	null, err := unix.Open("/dev/null", unix.O_WRONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return func() {}
	}
	defer unix.Close(null)
	saved, err := unix.Dup(unix.Stderr)
	if err != nil {
		return func() {}
	}
	unix.Dup3(null, unix.Stderr, 0)
	return func() {
		unix.Dup3(saved, unix.Stderr, 0)
		unix.Close(saved)
	}
}
