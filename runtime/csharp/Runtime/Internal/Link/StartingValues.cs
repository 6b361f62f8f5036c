using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Switchpoint.Internal
{
    /// <summary>An edited starting value reaches a running agent, or tuning a fixed key would do nothing.</summary>
    internal static class StartingValues
    {
        private static readonly ConditionalWeakTable<CompiledTree, HashSet<Key>> Written = new();

        /// <summary>
        /// After a swap, gives the new starting value to each key that still holds the old one, unless a node writes it
        /// or it is set from outside.
        /// </summary>
        public static void Take(Agent agent, OrderedMap<Key> before, Func<string, bool> isSet)
        {
            foreach (var (name, key) in agent.Tree.Keys.Entries)
            {
                var (former, next) = (before[name]?.Definition, key.Definition);
                if (former?.TypeName != next.TypeName || next.Type is ValueKind.Ref or ValueKind.List) continue;
                if (isSet(name) || !next.Default.DiffersFrom(former.Default)) continue;
                if (!key.Read(agent.State).DiffersFrom(former.Default) && !IsWrittenByBrain(key, agent))
                    key.Write(agent.State, next.Default);
            }
        }

        /// <summary>Any of the brain's trees may be a teammate's.</summary>
        private static bool IsWrittenByBrain(Key key, Agent agent)
        {
            var trees = key.Definition.IsShared
                ? agent.Brain.Declared.Trees.Names.Select(name => agent.Brain.Tree(name, isTraced: false))
                : new[] { agent.Tree };
            return trees.Any(tree => Written.GetValue(tree, WrittenBy).Contains(key.Storage));
        }

        private static HashSet<Key> WrittenBy(CompiledTree tree) => new(
            from placed in tree.Nodes.Values
            from name in (placed.Traced.Source["values"] as JsonObject)?.Names ?? Array.Empty<string>()
            select placed.Traced.Keys[name]!.Storage);
    }
}
