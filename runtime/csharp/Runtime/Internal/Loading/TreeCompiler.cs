using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal sealed class TreeCompiler
    {
        private static readonly string[] NodeTypes = NodeKind.ByType.Names.ToArray();

        private readonly CompiledTree tree;
        private readonly bool isTraced;
        private readonly Dictionary<string, int> timers = new();
        private readonly Dictionary<Key, List<CleanupNode>> cleanups = new();

        /// <summary>Without an <paramref name="expand"/>, each subtree is compiled where it is used.</summary>
        public TreeCompiler(
            Declarations declared,
            CompiledTree tree,
            bool isTraced,
            Func<NodeContext, string, OrderedMap<Key>, Node>? expand = null)
        {
            (Declared, this.tree, this.isTraced) = (declared, tree, isTraced);
            Expand = expand ?? ((use, name, parameters) => CompileRoot(name, parameters, use.Traced));
        }

        public Declarations Declared { get; }
        public Layout Layout => tree.Layout;
        public List<CleanupNode> Cleanups => tree.Cleanups;
        public BoundFormulas Formulas { get; } = new();

        /// <summary>Of the claims that have been compiled so far.</summary>
        public List<Refusal> Refusals { get; } = new();

        /// <summary>Gives what runs in the place of a subtree node.</summary>
        public Func<NodeContext, string, OrderedMap<Key>, Node> Expand { get; }

        /// <summary>For a brain in which <see cref="TreeCheck"/> found no problem.</summary>
        public static CompiledTree Compile(string? name, Declarations declared, Layout common, bool isTraced)
        {
            var tree = new CompiledTree(name, common.Fork(), declared.Keys);
            if (name == null) return tree.Finish();
            var parameters = OwnParameters(name, declared, tree.Layout);
            tree.Keys = tree.Keys.With(parameters);
            tree.Root = new TreeCompiler(declared, tree, isTraced).CompileRoot(name, parameters, use: null);
            return tree.Finish();
        }

        /// <summary>The parameters of a tree that an agent runs itself, with no subtree node to bind them.</summary>
        public static OrderedMap<Key> OwnParameters(string name, Declarations declared, Layout layout) =>
            TargetKey.Tie(
                layout,
                declared.Trees[name]!.Parameters,
                (parameter, key) => Key.Declare(layout, $"root:{parameter}", key),
                declared.Keys);

        /// <summary>The tree's cleanup nodes that write a key. The list is whole once the tree is compiled.</summary>
        public List<CleanupNode> CleanupsOf(Key key) =>
            cleanups.TryGetValue(key.Storage, out var nodes) ? nodes : cleanups[key.Storage] = new();

        /// <summary>The cell of a cooldown timer that several nodes name.</summary>
        public int SharedTimer(string name) =>
            timers.TryGetValue(name, out var cell) ? cell : timers[name] = Layout.Time($"timer:{name}");

        /// <summary>Compiles a tree, under the subtree node that runs it if there is one.</summary>
        public Node CompileRoot(string name, OrderedMap<Key> parameters, TracedNode? use)
        {
            var fields = Declared.Trees[name]!.Fields;
            var root = fields.Object("root");
            if (!fields.Has("root") || Disabled.IsLeftOut(root.Source)) return Node.Failing;
            var scope = Declared.Scope.With(Declared.Keys.With(parameters), Layout);
            return CompileNode(root, scope, use, use == null ? "" : use.Instance + "/");
        }

        private Node CompileNode(Reader fields, Scope scope, TracedNode? parent, string prefix)
        {
            fields.Require("type", "A node needs a type.");
            var type = fields.Choice("type", NodeTypes);
            fields.Allow("id", "label", "note", "script", "differs", "case", "weight");
            fields.Flag("disabled");
            if (type == null) return Node.Failing;
            var id = Json.AsText(fields.Source["id"]);
            var traced = new TracedNode(id, prefix + id, fields.Source, parent, scope.Keys);
            var placed = new PlacedNode(traced);
            tree.Nodes.Set(traced.Instance, placed);
            var serial = tree.Nodes.Count;
            var kind = NodeKind.ByType[type]!;

            var children = new List<Child>();
            var kept = Disabled.KeptChildren(fields.Source);
            foreach (var child in fields.List("children").Where(child => kept.Contains(child.Source)))
            {
                var first = tree.Nodes.Count + 1;
                var compiled = CompileNode(child, scope, traced, prefix);
                children.Add(new Child(compiled, child, (first, tree.Nodes.Count)));
            }
            FitChildren(fields, kind.Holds, children);
            var node = kind.Compile(new NodeContext(this, fields, traced, serial, children, scope));
            return placed.Compiled = isTraced ? new TracingNode(node, traced) : node;
        }

        private static void FitChildren(Reader fields, Holds holds, List<Child> children)
        {
            if (holds == Holds.None && children.Count > 0) fields.Report("This node cannot have children.");
            if (holds != Holds.One || children.Count == 1) return;
            fields.Report($"This node needs exactly one child, but has {children.Count}.");
            if (children.Count == 0) children.Add(new Child(Node.Failing, fields));
        }
    }
}
