// Package browse is the file system as a file picker sees it. Its functions
// may block, so a window calls them from a job.
package browse
