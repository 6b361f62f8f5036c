using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>What the formulas of one tree's agent read beside its keys. Reading it changes nothing.</summary>
    internal sealed class Readings
    {
        private readonly Declarations declared;
        private readonly Dictionary<string, Slot> slots = new();
        private readonly Dictionary<object, (string Term, Expression Reader)[]> byOwner = new();
        private readonly Dictionary<Decision, bool> readsMore = new();
        private readonly Dictionary<Key, string> blackboardNames = new();

        // A copy, since "since" takes a cell where the tree has none for it.
        private Layout? spare;

        public Readings(CompiledTree tree, Declarations declared)
        {
            (Tree, this.declared) = (tree, declared);
            foreach (var slot in tree.Layout.Slots) slots[slot.Name] = slot;
            foreach (var (name, key) in declared.Keys.Entries) blackboardNames[key] = name;
        }

        public CompiledTree Tree { get; }

        /// <summary>Those that decide whether it runs, or for how long.</summary>
        public static IEnumerable<string> FormulasTestedBy(TracedNode node) => Json
            .ObjectsIn(node.Source["transitions"])
            .Prepend(node.Source)
            .Select(each => each["when"])
            .Concat(NodeNumber.Fields.Select(name => (node.Source[name] as JsonObject)?["expr"]))
            .OfType<string>();

        /// <summary>By the name that snapshots use. Null if there is none, or it is idle.</summary>
        public double? Cell(AgentState state, string name) =>
            slots.TryGetValue(name, out var slot) && slot.IsCell && state.Cells[slot.Index] != AgentState.Idle
                ? state.Cells[slot.Index]
                : null;

        /// <summary>A parameter may be a key of the blackboard under another name.</summary>
        public string? BlackboardNameOf(Key key) => blackboardNames.GetValueOrDefault(key);

        /// <summary>Whether a decision has a term that is not just a field of "it".</summary>
        public bool ReadsMoreThanKeys(Decision decision) => readsMore.TryGetValue(decision, out var known)
            ? known
            : readsMore[decision] = TermsIn(decision).Any(term => !term.StartsWith("it.", StringComparison.Ordinal));

        public JsonObject TermsOf(TracedNode node, AgentState state) =>
            Read(state, node, () => (FormulasTestedBy(node).SelectMany(Terms.In), node.Keys));

        public JsonObject TermsOf(Decision decision, AgentState state) =>
            Read(state, decision, () => (TermsIn(decision), decision.Keys));

        /// <summary>The "since" of each key and the "sinceAction" of each action whose time the agent keeps.</summary>
        public JsonObject Times(AgentState state) => Read(state, declared, () =>
        {
            var keys = declared.Keys.Names
                .Where(name => slots.ContainsKey($"{name}:changedAt") || slots.ContainsKey($"{name}:arrivedAt"))
                .Select(name => $"since({name})");
            var actions = declared.Scope.Actions.Names
                .Where(name => slots.ContainsKey($"action:{name}.stoppedAt"))
                .Select(name => $"sinceAction({Terms.Quoted(name)})");
            return (keys.Concat(actions), declared.Keys);
        });

        private static IEnumerable<string> TermsIn(Decision decision) => Json.ObjectsIn(decision.Source["options"])
            .SelectMany(option =>
                Json.ObjectsIn(option["considerations"]).Select(each => each["input"]).Prepend(option["when"]))
            .OfType<string>()
            .SelectMany(Terms.In);

        private JsonObject Read(AgentState state, object owner, Func<(IEnumerable<string>, OrderedMap<Key>)> find)
        {
            if (!byOwner.TryGetValue(owner, out var readers))
            {
                var (terms, keys) = find();
                readers = byOwner[owner] = (
                    from term in terms.Distinct()
                    let reader = Compile(term, keys)
                    where reader != null
                    select (term, reader)).ToArray();
            }
            return KeyValues.ObjectOf(
                readers.Select(each => (each.Term, KeyValues.OfTerm(each.Reader.Evaluate(state)))));
        }

        /// <summary>Null for one that is wrong, reads "it", or asks for a time that the agent does not keep.</summary>
        private Expression? Compile(string term, OrderedMap<Key> keys)
        {
            var layout = spare ??= Tree.Layout.Fork();
            try
            {
                var reader = new ExpressionCompiler(declared.Scope.With(keys, layout)).Compile(term, null, false);
                return layout.CellCount == Tree.Layout.CellCount ? reader : null;
            }
            catch (ExpressionException)
            {
                return null;
            }
            finally
            {
                if (layout.CellCount != Tree.Layout.CellCount) spare = null;
            }
        }
    }
}
