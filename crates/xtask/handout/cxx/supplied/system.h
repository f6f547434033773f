// The preprocessor turns this into the name of the folder whose objects fit the compiler.
#if defined(__linux__) && defined(__x86_64__)
"x86_64-unknown-linux-gnu"
#elif defined(__linux__) && defined(__aarch64__)
"aarch64-unknown-linux-gnu"
#elif defined(__APPLE__) && defined(__x86_64__)
"x86_64-apple-darwin"
#elif defined(__APPLE__) && defined(__aarch64__)
"aarch64-apple-darwin"
#elif (defined(__MINGW64__) || defined(__CYGWIN__)) && defined(__x86_64__)
"x86_64-pc-windows-gnu"
#elif defined(_WIN32)
"another-windows"
#else
"another-system"
#endif
