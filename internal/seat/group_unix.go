//go:build unix

package seat

import (
	"os"
	"os/exec"
	"syscall"
)

func leadOwnGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// killGroup ignores errors, which only say that there was nothing left to kill.
func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL)
	_ = leader.Kill() // it may have left its group
}
