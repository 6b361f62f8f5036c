using System;

namespace Switchpoint.Internal
{
    internal enum Holds
    {
        None,
        One,
        Many,
    }

    /// <summary>How many children a type of node holds, and how to compile it.</summary>
    internal sealed class NodeKind
    {
        public static readonly OrderedMap<NodeKind> ByType = new();

        static NodeKind()
        {
            Add("selector", Holds.Many, SelectorNode.Compile);
            Add("sequence", Holds.Many, SequenceNode.Compile);
            Add("if", Holds.Many, context => new IfNode(context));
            Add("utility", Holds.Many, UtilityNode.Compile);
            Add("parallel", Holds.Many, context => new ParallelNode(context));
            Add("random", Holds.Many, context => new RandomNode(context));
            Add("stateMachine", Holds.Many, context => new StateMachineNode(context));
            Add("custom", Holds.Many, CustomNode.Compile);
            Add("condition", Holds.None, context => new ConditionNode(context));
            Add("action", Holds.None, ActionNode.Compile);
            Add("wait", Holds.None, context => new WaitNode(context));
            Add("set", Holds.None, context => new SetNode(context));
            Add("send", Holds.None, SendNode.Compile);
            Add("subtree", Holds.None, SubtreeNode.Compile);
            Add("guard", Holds.One, context => new GuardNode(context));
            Add("chance", Holds.One, context => new ChanceNode(context));
            Add("on", Holds.One, OnNode.Compile);
            Add("claim", Holds.One, context => new ClaimNode(context));
            Add("cleanup", Holds.One, context => new CleanupNode(context));
            Add("invert", Holds.One, context => new ResultNode(context, Status.Failure, Status.Success));
            Add("succeed", Holds.One, context => new ResultNode(context, Status.Success, Status.Success));
            Add("fail", Holds.One, context => new ResultNode(context, Status.Failure, Status.Failure));
            Add("repeat", Holds.One, LoopNode.Repeat);
            Add("retry", Holds.One, LoopNode.Retry);
            Add("timeout", Holds.One, context => new TimeoutNode(context));
            Add("cooldown", Holds.One, context => new CooldownNode(context));
            Add("delay", Holds.One, context => new DelayNode(context));
            Add("limit", Holds.One, context => new LimitNode(context));
        }

        private NodeKind(Holds holds, Func<NodeContext, Node> compile) => (Holds, Compile) = (holds, compile);

        public Holds Holds { get; }
        public Func<NodeContext, Node> Compile { get; }

        private static void Add(string type, Holds holds, Func<NodeContext, Node> compile) =>
            ByType.Set(type, new NodeKind(holds, compile));
    }
}
