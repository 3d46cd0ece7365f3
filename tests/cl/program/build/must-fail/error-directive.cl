// #error stops the build and puts its text in the log. Only the build option leads to it, so the
// option must have arrived.

/*!
[config]
name: An error directive reached through a build option
build_options: -D REFUSE
expect_build_fail: true
expect_build_log: "Refused as asked"
!*/

#ifdef REFUSE
#error "Refused as asked"
#endif

kernel void store(global int *out) { *out = 1; }
