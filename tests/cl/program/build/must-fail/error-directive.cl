// #error stops the build. Only the build option leads to it, so the option must have arrived.

/*!
[config]
name: An error directive reached through a build option
build_options: -D REFUSE
expect_build_fail: true
!*/

#ifdef REFUSE
#error "Refused as asked"
#endif

kernel void store(global int *out) { *out = 1; }
