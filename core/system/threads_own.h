#pragma once

#include <pthread.h>

namespace slipway {

/// The calling thread's own `Value`, which is destroyed when the thread ends. It stands in for a thread_local
/// with a destructor, which MinGW runs after it has freed the object.
template <class Value>
Value& threadsOwn() {
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        pthread_key_create(&made, [](void* value) { delete static_cast<Value*>(value); });
        return made;
    }();
    if (!pthread_getspecific(key)) pthread_setspecific(key, new Value);
    return *static_cast<Value*>(pthread_getspecific(key));
}

}  // namespace slipway
