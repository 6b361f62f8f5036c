using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// By a callback's name, the ref and list keys that it has been seen to get or set, for any of a brain's agents.
    /// Nothing else tells what an action needs when it takes no argument.
    /// </summary>
    internal sealed class CallbackKeys
    {
        private readonly Dictionary<string, HashSet<string>> byCallback = new();

        /// <summary>Used through the agent during a tick, by whichever callback.</summary>
        public HashSet<string> OfAny { get; } = new();

        public IEnumerable<string> AllOf(string callback) => Of(callback).Union(OfAny);

        public HashSet<string> Of(string callback) =>
            byCallback.TryGetValue(callback, out var keys) ? keys : byCallback[callback] = new();

        public void LearnFrom(CallbackKeys other)
        {
            OfAny.UnionWith(other.OfAny);
            foreach (var (callback, keys) in other.byCallback) Of(callback).UnionWith(keys);
        }
    }
}
