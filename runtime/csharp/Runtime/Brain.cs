using System;
using System.Collections.Generic;
using System.Linq;
using Switchpoint.Internal;

namespace Switchpoint
{
    /// <summary>A compiled brain. Its agents share working space, so use them from one thread at a time.</summary>
    public sealed class Brain
    {
        private readonly Layout common = new();
        private readonly Dictionary<(string? Name, bool IsTraced), CompiledTree> trees = new();
        private readonly Dictionary<CompiledTree, Outline> outlines = new();

        // The nodes whose ids the file does not give.
        private readonly HashSet<JsonObject> filled;
        private long lastSeed;

        private Brain(Reader file, BrainOptions options, HashSet<JsonObject> filled)
        {
            this.filled = filled;
            Name = file.Text("name") ?? "";
            WrittenVariant = file.Source["writtenVariant"] as string;
            Declared = new Declarations(file, common, options);
            var treeNames = Declared.Trees.Names;
            var main = file.Text("main");
            MainTree = main != null && Declared.Trees.Has(main) ? main : treeNames.FirstOrDefault();
            if (main != null && main != MainTree) file.Report(Wording.UnknownName("tree", main, treeNames), "main");
            TreeCheck.Run(Declared);
        }

        public string Name { get; }

        /// <summary>Closed if it has no live link.</summary>
        public LinkStatus LinkStatus => LiveLink?.Status ?? LinkStatus.Closed;

        /// <summary>The brains that come from the editor have it too.</summary>
        internal LiveLink? LiveLink { get; set; }

        internal string? WrittenVariant { get; }
        internal string? MainTree { get; }
        internal Declarations Declared { get; }

        /// <summary>Compiles the text of a brain or a project.</summary>
        /// <exception cref="BrainException">Lists every problem, actions that are not supplied included.</exception>
        public static Brain Load(string json, BrainOptions? options = null)
        {
            if (json == null) throw new ArgumentNullException(nameof(json));
            return Wording.WithLimitedHints(() =>
            {
                var file = BrainFile.Open(json, options?.Variant, out var filled);
                var brain = new Brain(file, options?.Copy() ?? new BrainOptions(), filled);
                var problems = file.Log.Finish();
                if (problems.Length > 0) throw new BrainException(problems);
                // Now, so that the first agent is as cheap as the rest. Other trees are expanded on first use.
                brain.Tree(brain.MainTree, isTraced: false);
                return brain;
            });
        }

        /// <param name="tree">The brain's main tree by default.</param>
        /// <param name="seed">
        /// Agents with the same seed and inputs do the same. Its low 32 bits count. Those that are given none get 1, 2,
        /// 3 and so on.
        /// </param>
        /// <param name="self">The game's own object for this NPC, passed to every callback.</param>
        /// <param name="group">Without one, the agent has a group to itself.</param>
        /// <exception cref="ArgumentException">The tree is unknown, or a shared key clashes.</exception>
        public Agent CreateAgent(string? tree = null, long? seed = null, object? self = null, Group? group = null) =>
            LiveLink?.CreateAgent(tree, seed, self, group) ?? CreateOwnAgent(tree, seed, self, group, seeds: this);

        /// <summary>
        /// Lets the editor watch the agents that are created from now on, and send them its edits. It ends any link
        /// that the brain had. Without a code it does nothing more.
        /// </summary>
        /// <returns>This brain.</returns>
        public Brain Link(string? code, LinkOptions? options = null)
        {
            CloseLink();
            LiveLink = string.IsNullOrEmpty(code) ? null : new LiveLink(this, code, options ?? new LinkOptions());
            return this;
        }

        /// <summary>Ends the live link, without waiting. Agents keep the editor's last edit.</summary>
        public void CloseLink() => LiveLink?.Close();

        internal Agent CreateOwnAgent(string? tree, long? seed, object? self, Group? group, Brain seeds) =>
            new(this, Tree(tree ?? MainTree, isTraced: false), seed ?? ++seeds.lastSeed, self, group);

        /// <summary>A tree's traced and plain forms have one layout, so an agent can switch at any tick.</summary>
        internal CompiledTree Tree(string? name, bool isTraced)
        {
            if (name != null && !Declared.Trees.Has(name))
                throw new ArgumentException(Wording.UnknownName("tree", name, Declared.Trees.Names));
            if (!trees.TryGetValue((name, isTraced), out var tree))
                trees[(name, isTraced)] = tree = TreeCompiler.Compile(name, Declared, common, isTraced);
            return tree;
        }

        /// <summary>Worked out at the first save, restore or swap.</summary>
        internal Outline OutlineOf(CompiledTree tree) =>
            outlines.TryGetValue(tree, out var outline) ? outline : outlines[tree] = new(tree, Declared, filled);

        internal Decision Decision(string name) =>
            Declared.Decisions[name]
            ?? throw new ArgumentException(Wording.UnknownName("decision", name, Declared.Decisions.Names));
    }
}
