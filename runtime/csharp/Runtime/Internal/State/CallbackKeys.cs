using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>
    /// By a callback's name, the ref and list keys that it has been seen to get or set, for any of a brain's agents.
    /// Nothing else tells what an action needs when it takes no argument.
    /// </summary>
    internal sealed class CallbackKeys
    {
        private readonly Dictionary<string, HashSet<string>> byCallback = new();

        public HashSet<string> Of(string callback) =>
            byCallback.TryGetValue(callback, out var keys) ? keys : byCallback[callback] = new();

        public void LearnFrom(CallbackKeys other)
        {
            foreach (var (callback, keys) in other.byCallback) Of(callback).UnionWith(keys);
        }
    }
}
