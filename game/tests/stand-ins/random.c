// Rust's standard library needs ProcessPrng of bcryptprimitives.dll, which Wine 8 lacks.
unsigned char SystemFunction036(void *, unsigned long);
int ProcessPrng(void *data, unsigned long long length) { return SystemFunction036(data, length); }
