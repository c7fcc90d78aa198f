// Package e2e tests the product as a whole: its commands, its ways with a real
// terminal, the files of earlier releases, and the direction of its imports.
package e2e
