// Declarations for on-disk.cl.

#define GROUP_SIZE 4

void group_publish(local int* shared, int value);
int group_sum(local int* shared, int value);
